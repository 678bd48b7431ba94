import { indices, largest } from '../../judge/base/sequences.ts';
import { clip } from '../../judge/base/text.ts';
import type { RowScene } from '../../judge/problem/scene.ts';

const MOST_WIDTH = 460;
const LETTER = 7.4;
const LABEL_LETTER = 6.4;
export const CELL_HEIGHT = 26;
export const BAR_HEIGHT = 70;
export const LINE = 12;

/** Stands for a stretch that is left out. */
export const GAP = -1;

/** A space or a control character would leave its cell looking empty. A 64-bit number stays whole. */
const visible = (item: string): string =>
  clip(item, /^-?\d+$/.test(item) ? 20 : 14).replace(/[\p{Cc} ]/gu, (blank) => {
    const code = blank.charCodeAt(0);
    return code === 32 ? '␣' : code < 32 ? String.fromCharCode(0x2400 + code) : '·';
  });

/** The indices nearest to those that are pointed out, in order, with gaps between stretches. */
function slotsOf(scene: RowScene, room: number): number[] {
  const { items, length = items.length, marked = [], pointers = {}, spans = [], loop = -1 } = scene;
  const ends = spans.flatMap(([first, last]) => [first, last]);
  const looped = loop < 0 ? [] : [loop, items.length - 1];
  const notable = [...looped, ...Object.values(pointers), ...ends, ...marked].slice(0, room / 2);
  const distance = (at: number) =>
    Math.min(...(notable.length ? notable : [0]).map((to) => Math.abs(at - to)));
  const shown = indices(items.length)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, items.length > room ? room - 2 : room)
    .sort((a, b) => a - b);
  const slots = shown.flatMap((at, i) => (at > (shown[i - 1] ?? -1) + 1 ? [GAP, at] : [at]));
  return (shown.at(-1) ?? -1) < length - 1 ? [...slots, GAP] : slots;
}

/** Each name takes the first line on which it is clear of the names before it. */
function labelsOf(names: string[][], pitch: number) {
  const ends: number[] = [];
  return names.flatMap((here, slot) =>
    here.map((name) => {
      const half = (LABEL_LETTER * name.length) / 2;
      const free = ends.findIndex((end) => end < slot * pitch - half);
      const line = free < 0 ? ends.length : free;
      ends[line] = slot * pitch + half;
      return { name, slot, line };
    }),
  );
}

export function layOutRow(scene: RowScene) {
  const { look, pointers = {}, spans = [], loop = -1 } = scene;
  const texts = scene.items.map(visible);
  const cell = Math.max(24, Math.ceil(LETTER * largest(texts.map(({ length }) => length)) + 8));
  const pitch = cell + (look === 'chain' ? 16 : 2);
  const slots = slotsOf(scene, Math.max(6, Math.floor(MOST_WIDTH / pitch)));

  const namesAt = (at: number) => Object.keys(pointers).filter((name) => pointers[name] === at);
  const names = slots.map((at) => (at === GAP ? [] : namesAt(at)));
  // A pointer may stand just past the end, or on the null that ends a chain.
  const beyond = slots.at(-1) === GAP ? [] : namesAt(scene.items.length);
  const hasEnd =
    slots.length === 0 ||
    beyond.length > 0 ||
    (look === 'chain' && loop < 0 && slots.at(-1) !== GAP);

  const top = spans.length > 0 || loop >= 0 ? 24 : 2;
  const base = top + (look === 'bars' ? BAR_HEIGHT : 0);
  const foot = base + CELL_HEIGHT + (look === 'chain' ? 2 : LINE + 2);
  const labels = labelsOf([...names, beyond], pitch);
  const deepest = largest(labels.map(({ line }) => line + 1));
  const margin = Math.max(
    2,
    (LETTER * largest(Object.keys(pointers).map(({ length }) => length)) - cell) / 2,
  );
  return {
    slots,
    texts,
    labels,
    hasEnd,
    cell,
    top,
    base,
    foot,
    middleOf: (slot: number): number => margin + slot * pitch + cell / 2,
    width: 2 * margin + slots.length * pitch + (hasEnd ? Math.max(cell, 40) : cell - pitch),
    height: foot + (deepest > 0 ? 8 + LINE * deepest : 0),
  };
}
