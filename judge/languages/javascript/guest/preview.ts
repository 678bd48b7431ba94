import type { Preview } from '../../../wasm/recording.ts';
import { fingerprint, isList, unveiled } from './fingerprint.ts';
import { inspect, tagOf } from './inspect.ts';
import { itemsOf } from './items.ts';

const TEXT_LENGTH = 70;
const CELL_LENGTH = 12;
const GRID = { rows: 12, columns: 20 };

export type Hash = (text: string) => number;

const isPrimitive = (value: unknown): boolean => Object(value) !== value;

/** The size of a value, and its first `count` items with their labels. */
function contents(value: object, count: number): [size: number, items: [string, unknown][]] {
  const items: [string, unknown][] = [];
  const list = isList(value) ? value : itemsOf(value);
  if (list) {
    for (let i = 0; i < Math.min(count, list.length); i++) items.push([`${i}`, list[i]]);
    return [list.length, items];
  }
  const tag = tagOf(value);
  if (tag === 'Map' || tag === 'Set') {
    for (const [key, item] of (tag === 'Map' ? Map : Set).prototype.entries.call(value)) {
      if (items.length === count) break;
      items.push([tag === 'Map' ? inspect(key, 30) : `${items.length}`, item]);
    }
    return [(value as Set<unknown>).size, items];
  }
  const keys = Object.keys(value);
  for (const key of keys.slice(0, count))
    items.push([key, Object.getOwnPropertyDescriptor(value, key)!.value]);
  return [keys.length, items];
}

const CELL_WORDS = new Map<unknown, string>([
  [true, 'T'],
  [false, 'F'],
  [Infinity, '∞'],
  [-Infinity, '-∞'],
  [undefined, ''],
  [null, '∅'],
]);

/** A number is never cut, since a part of one reads as another. */
function cellOf(value: unknown): string {
  if (typeof value !== 'string') return CELL_WORDS.get(value) ?? inspect(value);
  return JSON.stringify(value.slice(0, CELL_LENGTH)) + (value.length > CELL_LENGTH ? '…' : '');
}

function gridOf(value: unknown): Preview['grid'] {
  if (!Array.isArray(value) || value.length < 2 || !isList(value[0])) return undefined;
  const columns = value[0].length;
  // A long list of pairs or triples is a queue or a list of edges.
  if (columns < 2 || (columns <= 3 && value.length > 3)) return undefined;
  const cells: string[][] = [];
  for (let r = 0; r < Math.min(value.length, GRID.rows); r++) {
    const row: unknown = value[r];
    if (!isList(row) || row.length !== columns) return undefined;
    cells.push([]);
    for (let c = 0; c < Math.min(columns, GRID.columns); c++) {
      if (!isPrimitive(row[c])) return undefined;
      cells[r].push(cellOf(row[c]));
    }
  }
  return { cells, rows: value.length, columns };
}

function digestOf(value: unknown, hash: Hash): Pick<Preview, 'digest' | 'partial'> {
  const { text, partial } = fingerprint(value);
  return { digest: hash(text), partial: partial || undefined };
}

export function preview(
  original: unknown,
  path: string,
  open: Record<string, number>,
  hash: Hash,
): Preview {
  const value = unveiled(original);
  const text = inspect(value, TEXT_LENGTH).replace(/\n */g, ' ');
  if (typeof value === 'string' && value.length > TEXT_LENGTH)
    return { text, ...digestOf(value, hash) };
  if (typeof value !== 'object' || value === null) return { text };
  const count = Object.hasOwn(open, path) ? open[path] : 0;
  const [size, items] = contents(value, count);
  return {
    text,
    size,
    ...digestOf(original, hash),
    grid: gridOf(value),
    items: count
      ? items.map(([label, item], i) => [label, preview(item, `${path}/${i}`, open, hash)])
      : undefined,
  };
}
