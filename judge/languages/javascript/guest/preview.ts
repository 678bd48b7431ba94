import type { Preview } from '../../../wasm/recording.ts';
import { fingerprint, isList, unveiled } from './fingerprint.ts';
import { inspect, tagOf } from './inspect.ts';
import { itemsOf } from './items.ts';
import { nodesOf, trieOf } from './preview-nodes.ts';
import { cellOf, contents, isNode, isPrimitive } from './preview-parts.ts';

const TEXT_LENGTH = 70;
const GRID = { rows: 20, columns: 20, rowsMeasured: 1000 };
const ROW_CELLS = 60;
const STRIP_CELLS = 15;

export type Hash = (text: string) => number;

function gridOf(value: unknown): Preview['grid'] {
  if (!Array.isArray(value) || !isList(value[0])) return undefined;
  const [cells, lengths]: [string[][], number[]] = [[], []];
  for (let r = 0; r < Math.min(value.length, GRID.rows); r++) {
    const row: unknown = value[r];
    if (!isList(row)) return undefined;
    cells.push([]);
    lengths.push(row.length);
    for (let c = 0; c < Math.min(row.length, GRID.columns); c++) {
      if (!isPrimitive(row[c])) return undefined;
      cells[r].push(cellOf(row[c]));
    }
  }
  if (!lengths.some(Boolean)) return undefined;
  const isEven =
    value.length <= GRID.rowsMeasured && value.every((row) => row?.length === lengths[0]);
  return { cells, lengths, rows: value.length, columns: isEven ? lengths[0] : undefined };
}

function rowOf(value: unknown): Preview['row'] {
  if (typeof value === 'string') {
    return { cells: value.slice(0, ROW_CELLS).split(''), length: value.length };
  }
  if (!isList(value)) return undefined;
  const items = contents(value, ROW_CELLS)[1].map(([, item]) => item);
  return items.every(isPrimitive)
    ? { cells: items.map((item) => cellOf(item)), length: value.length }
    : undefined;
}

function formOf(value: object): NonNullable<Preview['strip']>['form'] | undefined {
  if (itemsOf(value)) return '_heap' in value ? 'heap' : 'queue';
  return ({ Map: 'map', Set: 'set', Array: 'list' } as const)[tagOf(value)];
}

function stripOf(value: object): Preview['strip'] {
  const form = formOf(value);
  const items = form ? contents(value, STRIP_CELLS)[1] : [];
  // A list of plain values reads well enough as text.
  if (!form || !items.some(([, item]) => form !== 'list' || !isPrimitive(item))) return undefined;
  const keys = form === 'map' ? items.map(([key]) => key) : undefined;
  return { form, cells: items.map(([, item]) => cellOf(item)), keys };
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
  const text = isNode(value) ? cellOf(value) : inspect(value, TEXT_LENGTH).replace(/\n */g, ' ');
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
    ...(isVariable ? nodesOf(value) : undefined),
    trie: isVariable ? trieOf(value) : undefined,
    items: count
      ? items.map(([label, item], i) => [label, preview(item, `${path}/${i}`, open, hash)])
      : undefined,
  };
}
