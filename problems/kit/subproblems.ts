/** Words and drawings for proofs that rest on a table of subproblems. */
import type { Json } from '../../judge/base/json.ts';
import { clip } from '../../judge/base/text.ts';
import type { Scene } from '../../judge/problem/scene.ts';
import { type Marks, rowScene, tableScene } from '../../judge/problem/shapes/picture.ts';

/** A larger table cannot be followed by eye, and is not drawn. */
const MOST_ENTRIES = 50;
const MOST_SIDE = 14;

const MOST_LISTED = 10;

export type Place = [row: number, column: number];

export const smallRow = (table: Json[], marks?: Marks): Scene | undefined =>
  table.length <= MOST_ENTRIES ? rowScene(table, marks) : undefined;

export const isSmallGrid = (rows: number, columns: number): boolean =>
  Math.max(rows, columns) <= MOST_SIDE;

/** A table with a character at the head of each row and column. */
export function headedGrid(down: string, across: string, table: Json[][], marked: Place[]): Scene {
  const rows: Json[][] = [['', ...across], ...table.map((row, r) => [down[r], ...row])];
  return tableScene(rows, { marked: marked.map(([r, c]) => (r + 1) * rows[0].length + c + 1) });
}

/** A long list keeps its first few items and its last. */
export const listed = (items: (number | string)[], separator = ', '): string =>
  (items.length <= MOST_LISTED
    ? items
    : [...items.slice(0, MOST_LISTED - 2), '…', ...items.slice(-1)]
  ).join(separator);

export const quoted = (text: string): string => `"${clip(text, 30)}"`;

/** Such as `3 + (-1) + 4`. */
export const terms = (values: number[], operator: string): string =>
  listed(
    values.map((value) => (value < 0 ? `(${value})` : value)),
    ` ${operator} `,
  );
