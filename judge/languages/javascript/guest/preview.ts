import type { Preview, PreviewNode } from '../../../wasm/recording.ts';
import { fingerprint, isList, unveiled } from './fingerprint.ts';
import { inspect, tagOf } from './inspect.ts';
import { itemsOf } from './items.ts';

const TEXT_LENGTH = 70;
const CELL_LENGTH = 12;
const GRID = { rows: 12, columns: 20 };
const ROW_CELLS = 60;
const STRIP_CELLS = 15;
const NODES = 31;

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

function rowOf(value: unknown): Preview['row'] {
  if (typeof value === 'string') {
    return { cells: value.slice(0, ROW_CELLS).split(''), length: value.length };
  }
  if (!isList(value)) return undefined;
  const items = contents(value, ROW_CELLS)[1].map(([, item]) => item);
  return items.every(isPrimitive) ? { cells: items.map(cellOf), length: value.length } : undefined;
}

function stripOf(value: object): Preview['strip'] {
  const form = ({ Map: 'map', Set: 'set' } as const)[tagOf(value)];
  const items = form ? contents(value, STRIP_CELLS)[1] : [];
  if (!form || items.length === 0 || !items.every(([, item]) => isPrimitive(item)))
    return undefined;
  const keys = form === 'map' ? items.map(([key]) => key) : undefined;
  return { form, cells: items.map(([, item]) => cellOf(item)), keys };
}

const fieldOf = (owner: unknown, name: string): unknown =>
  isPrimitive(owner) ? undefined : Object.getOwnPropertyDescriptor(owner, name)?.value;

const ids = new Map<unknown, number>();
const idOf = (node: unknown): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;

function nodesOf(start: object): PreviewNode[] | undefined {
  const links = ['next', 'left', 'right'].filter((name) => Object.hasOwn(start, name));
  if (!Object.hasOwn(start, 'val') || !/^(next|left,right)$/.test(links.join())) return undefined;
  const nodes: PreviewNode[] = [];
  const reached = new Set<unknown>([start]);
  for (const node of reached) {
    const targets = links
      .map((name) => fieldOf(node, name))
      .map((to) => (isPrimitive(to) ? null : to));
    const val = fieldOf(node, 'val');
    nodes.push([
      idOf(node),
      isPrimitive(val) ? cellOf(val) : '…',
      ...targets.map((to) => (to ? idOf(to) : null)),
    ]);
    for (const to of targets) if (to && reached.size < NODES) reached.add(to);
  }
  return nodes;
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
  const isVariable = !path.includes('/');
  const row = isVariable ? rowOf(value) : undefined;
  if (typeof value === 'string' && value.length > TEXT_LENGTH)
    return { text, row, ...digestOf(value, hash) };
  if (typeof value !== 'object' || value === null) return { text, row };
  const count = Object.hasOwn(open, path) ? open[path] : 0;
  const [size, items] = contents(value, count);
  return {
    text,
    size,
    ...digestOf(original, hash),
    grid: gridOf(value),
    strip: stripOf(value),
    row,
    nodes: isVariable ? nodesOf(value) : undefined,
    items: count
      ? items.map(([label, item], i) => [label, preview(item, `${path}/${i}`, open, hash)])
      : undefined,
  };
}
