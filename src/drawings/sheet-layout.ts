import { largest } from '../../judge/base/sequences.ts';
import { numeral } from '../../judge/base/text.ts';
import type { SearchSheet } from '../../judge/explain/trace/search-view.ts';
import type { StateList } from '../../judge/explain/trace/state-list.ts';
import { searchLegend } from './legend.ts';
import { measure } from './measure.ts';

export const GAP = 16;
export const LINE = 18;
/** A small drawing is enlarged towards this stage. A large one is never shrunk: the stage grows. */
const STAGE = { width: 400, height: 170, top: 44, zoom: 1.8 };
/** A file has no way to measure text, so this is a generous width for one letter. */
const LETTER = 6.7;

/** Where everything goes in a still picture of some steps. */
export function layOutSheet({ outline, steps }: SearchSheet) {
  const drawn = steps.map((view) => {
    const { width, height } = view.scene ? measure(view.scene) : STAGE;
    const scale = Math.max(1, Math.min(STAGE.zoom, STAGE.width / width, STAGE.height / height));
    return { ...view, scale, width: width * scale, height: height * scale };
  });
  const stageHeight = Math.ceil(largest([STAGE.height, ...drawn.map(({ height }) => height)]));
  const panelWidth = Math.ceil(largest([STAGE.width, ...drawn.map(({ width }) => width)])) + 40;
  const letters = Math.floor((panelWidth - 2 * GAP) / LETTER);

  function queueLine({ count, first }: StateList): string {
    const items = first.slice(0, 12).map(({ label, dist }) => `${label} (${dist})`);
    const line = () => {
      const rest = count - items.length;
      return `Queue (${numeral(count)}): ${items.join(', ') || 'empty'}${rest > 0 ? ` and ${numeral(rest)} more` : ''}`;
    };
    while (items.length > 1 && line().length > 2 * letters - 12) items.pop();
    return line();
  }

  const panels = drawn.map(({ step, scene, scale, width, height, ...view }) => ({
    step,
    scene,
    scale,
    x: (panelWidth - width) / 2,
    y: STAGE.top + (stageHeight - height) / 2,
    words: wrap(view.sentence, letters),
    data: [
      ...wrap(queueLine(view.queue), letters),
      `Visited: ${numeral(view.visited.count)} · Frontier: ${numeral(view.frontier.count)} · Distance: ${view.event?.dist ?? '–'}`,
    ],
  }));
  const wordsTop = STAGE.top + stageHeight + 28;
  const dataTop = wordsTop + LINE * largest(panels.map(({ words }) => words.length)) + 8;
  const panelHeight = dataTop + LINE * largest(panels.map(({ data }) => data.length));

  const columns = Math.min(panelWidth > 900 ? 1 : 2, steps.length);
  const width = columns * (panelWidth + GAP) + GAP;
  let [x, y] = [GAP, 66];
  const legend = searchLegend(outline).map((entry) => {
    const length = 32 + LETTER * entry.text.length;
    if (x + length > width) [x, y] = [GAP, y + LINE + 2];
    x += length;
    return { ...entry, x: x - length, y };
  });
  const head = legend.length > 0 ? y + 28 : 72;

  return {
    width,
    height: head + Math.ceil(steps.length / columns) * (panelHeight + GAP),
    letters: Math.floor((width - 2 * GAP) / LETTER) - 1,
    legend,
    panel: { width: panelWidth, height: panelHeight, wordsTop, dataTop },
    panels: panels.map((panel, index) => ({
      ...panel,
      left: GAP + (index % columns) * (panelWidth + GAP),
      top: head + Math.floor(index / columns) * (panelHeight + GAP),
    })),
  };
}

const wrap = (text: string, letters: number): string[] =>
  text.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, 'g')) ?? [];
