/** What the replay shows of a variable. judge/wasm/recording.ts has the form. */
import { MB } from '../../../base/limits.ts';
import type { Preview } from '../../../wasm/recording.ts';
import { nodesOf, trieOf } from './preview-nodes.ts';
import { showByte } from './scalars.ts';
import { cellOf, isPlain, textOf } from './text.ts';
import { type Collection, firstOf, type Value } from './values.ts';

const TEXT_LENGTH = 70;
const KEY_LENGTH = 30;
const GRID = { rows: 20, columns: 20, rowsMeasured: 1000 };
const ROW_CELLS = 60;
const STRIP_CELLS = 15;

/** Every variable is walked at every step that is looked at, so the walk has to end early. */
const MOST = { values: 5000, bytes: MB };

/** Changes whenever the value does, at any depth, unless it is partial. */
function digestOf(root: Value): Pick<Preview, 'digest' | 'partial'> {
  let [digest, bytesLeft, isWhole] = [0x811c9dc5, MOST.bytes, true];
  const mix = (word: number) => (digest = Math.imul(digest ^ word, 0x01000193));
  const [waiting, objects] = [[root], new Map<Collection['type'], Set<number>>()];
  for (const value of waiting) {
    if (value.kind === 'atom') for (const one of `${value.text};`) mix(one.charCodeAt(0));
    else if (value.kind === 'pointer') {
      mix(value.address);
      waiting.push(value.target);
    } else if (value.bytes) {
      const { bytes } = value;
      const count = Math.min(bytes.length, bytesLeft);
      for (let at = 0; at < count; at++) mix(bytes[at]);
      mix(value.kind === 'text' ? bytes.length : value.size);
      bytesLeft -= count;
      isWhole &&= count === bytes.length;
    } else if (value.kind === 'collection') {
      const seen = objects.get(value.type) ?? new Set();
      // Two nodes may hold the same, and a pointer that moves between them has changed.
      mix(value.form === 'object' ? value.address : value.size);
      if (seen.has(value.address)) continue;
      objects.set(value.type, seen.add(value.address));
      const room = MOST.values - waiting.length;
      for (const [key, item] of firstOf(value, room))
        waiting.push(...(typeof key === 'object' ? [key, item] : [item]));
      isWhole &&= value.size <= Math.max(0, room);
    }
  }
  return isWhole ? { digest } : { digest, partial: true };
}

const isList = (value: Value): value is Collection =>
  value.kind === 'collection' && value.form === 'list';

const lengthOf = (value: Value): number | undefined =>
  value.kind === 'text' ? value.bytes.length : isList(value) ? value.size : undefined;

/** Nothing unless it is text, or a list that begins with plain values. */
function cellsOf(value: Value, count: number): string[] | undefined {
  if (value.kind === 'text') return Array.from(value.bytes.subarray(0, count), showByte);
  const items = isList(value) ? firstOf(value, count).map(([, item]) => item) : undefined;
  return items?.every(isPlain) ? items.map((item) => cellOf(item)) : undefined;
}

function gridOf(value: Collection): Preview['grid'] {
  const rowsOf = (count: number) => firstOf(value, count).map(([, row]) => row);
  const top = isList(value) ? rowsOf(GRID.rows) : [];
  const [cells, lengths] = [top.map((row) => cellsOf(row, GRID.columns)), top.map(lengthOf)];
  if (!lengths.some(Boolean) || cells.includes(undefined)) return undefined;
  const isEven =
    (value.size <= GRID.rowsMeasured &&
      rowsOf(value.size).every((row) => lengthOf(row) === lengths[0])) ||
    (top[0].kind === 'collection' && top[0].type.kind === 'array');
  return {
    cells: cells as string[][],
    lengths: lengths as number[],
    rows: value.size,
    columns: isEven ? lengths[0] : undefined,
    ...(top[0].kind === 'text' && { isText: true }),
  };
}

function stripOf(value: Collection): Preview['strip'] {
  const { form } = value;
  if (form === 'tuple' || form === 'object') return undefined;
  const entries = firstOf(value, STRIP_CELLS);
  // A list of plain values reads well enough as text.
  if (!entries.some(([, item]) => form !== 'list' || !isPlain(item))) return undefined;
  const keys = form === 'map' ? entries.map(([key]) => cellOf(key as Value)) : undefined;
  return { form, cells: entries.map(([, item]) => cellOf(item)), keys };
}

function itemPreview(value: Value, path: string, open: Record<string, number>): Preview {
  const text = textOf(value, TEXT_LENGTH);
  if (value.kind === 'atom' || (value.kind === 'text' && value.bytes.length <= TEXT_LENGTH))
    return { text };
  if (value.kind !== 'collection') return { text, ...digestOf(value) };
  const count = Object.hasOwn(open, path) ? open[path] : 0;
  const items = firstOf(value, count).map(([key, item], at): [string, Preview] => [
    typeof key === 'object' ? textOf(key, KEY_LENGTH) : `${key}`,
    itemPreview(item, `${path}/${at}`, open),
  ]);
  return {
    text,
    size: value.size,
    ...digestOf(value),
    grid: gridOf(value),
    strip: stripOf(value),
    items: count ? items : undefined,
  };
}

export function preview(value: Value, name: string, open: Record<string, number>): Preview {
  const cells = cellsOf(value, ROW_CELLS);
  const trie = trieOf(value);
  return {
    ...itemPreview(value, name, open),
    ...(cells && { row: { cells, length: lengthOf(value)! } }),
    ...(trie ? { trie } : nodesOf(value)),
  };
}
