import { type Preview, PRIVATE_FIELDS } from '../../replay/recording.ts';
import { inspect, isTypedArray, tagOf } from './inspect.ts';
import { itemsOf } from './items.ts';

const TEXT_LENGTH = 70;
const DIGEST_ITEMS = 1000;
const GRID = { rows: 12, columns: 20 };

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || isTypedArray(value);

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
  [undefined, ''],
  [null, '∅'],
]);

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
      cells[r].push(CELL_WORDS.get(row[c]) ?? String(row[c]).slice(0, 7));
    }
  }
  return { cells, rows: value.length, columns };
}

/** For an object with private fields, a stand-in of the same class that has them in the open. */
function unveiled(value: unknown): unknown {
  const read = (value as Record<symbol, () => object> | null | undefined)?.[
    Symbol.for(PRIVATE_FIELDS)
  ];
  if (!read) return value;
  const fields = {
    ...Object.getOwnPropertyDescriptors(value),
    ...Object.getOwnPropertyDescriptors(read.call(value)),
  };
  return Object.create(Object.getPrototypeOf(value), fields);
}

function digestOf(root: unknown): number {
  let [digest, room] = [0, DIGEST_ITEMS];
  (function add(list: ArrayLike<unknown>): void {
    for (let i = 0; i < list.length && room-- > 0; i++) {
      const item = list[i];
      if (typeof item !== 'object') digest = (digest * 31 + numberFor(item)) % 2147483647;
      else if (isList(item)) add(item);
    }
  })([root]);
  return digest;
}

function numberFor(item: unknown): number {
  if (typeof item === 'string') return item.length + (item.charCodeAt(0) || 0);
  return Number.isFinite(item) ? (item as number) : item ? 0.5 : 0.25;
}

export function preview(original: unknown, path: string, open: Record<string, number>): Preview {
  const value = unveiled(original);
  const text = inspect(value, TEXT_LENGTH).replace(/\n */g, ' ');
  if (typeof value !== 'object' || value === null) return { text };
  const count = Object.hasOwn(open, path) ? open[path] : 0;
  const [size, items] = contents(value, count);
  return {
    text,
    size,
    digest: digestOf(value),
    grid: gridOf(value),
    items: count
      ? items.map(([label, item], i) => [label, preview(item, `${path}/${i}`, open)])
      : undefined,
  };
}
