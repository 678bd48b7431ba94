import type { Json } from '../../judge/base/json.ts';
import { largest } from '../../judge/base/sequences.ts';
import { numeral } from '../../judge/base/text.ts';
import { type Frame, frameAt } from '../../judge/explain/trace/frame.ts';
import { narrate } from '../../judge/explain/trace/narrate.ts';
import type { Trace } from '../../judge/explain/trace/trace.ts';
import type { Definition } from '../../judge/problem/problem.ts';
import { searchOf } from '../../judge/problem/reference.ts';
import { frameScene, searchLegend } from './frame-scene.ts';
import { measure } from './measure.ts';

export const GAP = 16;
export const LINE = 18;
/** A small drawing is enlarged towards this stage. A large one is never shrunk: the stage grows. */
const STAGE = { width: 400, height: 170, top: 44, zoom: 1.8 };
/** A file has no way to measure text, so this is a generous width for one letter. */
const LETTER = 6.7;

/** Where everything goes in a still picture of some steps. */
export function layOutSheet(definition: Definition, args: Json[], trace: Trace, steps: number[]) {
  const search = searchOf(definition);
  const drawn = steps.map((step) => {
    const frame = frameAt(trace, step);
    const scene = frameScene(definition, args, trace, frame);
    const { width, height } = measure(scene);
    const scale = Math.max(1, Math.min(STAGE.zoom, STAGE.width / width, STAGE.height / height));
    return { step, frame, scene, scale, width: width * scale, height: height * scale };
  });
  const stageHeight = Math.ceil(largest([STAGE.height, ...drawn.map(({ height }) => height)]));
  const panelWidth = Math.ceil(largest([STAGE.width, ...drawn.map(({ width }) => width)])) + 40;
  const letters = Math.floor((panelWidth - 2 * GAP) / LETTER);

  function queueLine({ queue, distances }: Frame): string {
    const item = (state: number) => {
      const estimate = trace.estimates ? ` + ${trace.estimates[state]}` : '';
      return `${search.label(trace.states[state], ...args)} (${distances[state]}${estimate})`;
    };
    const items = queue.slice(0, 12).map(item);
    const line = () => {
      const rest = queue.length - items.length;
      return `Queue (${numeral(queue.length)}): ${items.join(', ') || 'empty'}${rest > 0 ? ` and ${numeral(rest)} more` : ''}`;
    };
    while (items.length > 1 && line().length > 2 * letters - 12) items.pop();
    return line();
  }

  const panels = drawn.map(({ step, frame, scene, scale, width, height }) => ({
    step,
    scene,
    scale,
    x: (panelWidth - width) / 2,
    y: STAGE.top + (stageHeight - height) / 2,
    words: wrap(narrate(search, args, trace, step), letters),
    data: [
      ...wrap(queueLine(frame), letters),
      `Visited: ${numeral(frame.distances.length)} · Frontier: ${numeral(frame.frontier.length)} · Distance: ${frame.event?.dist ?? '–'}`,
    ],
  }));
  const wordsTop = STAGE.top + stageHeight + 28;
  const dataTop = wordsTop + LINE * largest(panels.map(({ words }) => words.length)) + 8;
  const panelHeight = dataTop + LINE * largest(panels.map(({ data }) => data.length));

  const columns = Math.min(panelWidth > 900 ? 1 : 2, steps.length);
  const width = columns * (panelWidth + GAP) + GAP;
  let [x, y] = [GAP, 66];
  const legend = searchLegend(definition, args, trace).map((entry) => {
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
