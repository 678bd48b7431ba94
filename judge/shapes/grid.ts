import type { Json } from '../json.ts';
import { cuts, interleave } from './cuts.ts';
import { checkDistinct, checkEach, checkLength, type Kind, type Range, showCount } from './kind.ts';
import { check, describe, type Shape, smaller, typeName } from './shape.ts';

export interface GridShape {
  kind: 'grid';
  cell: Shape;
  rows: Range;
  columns: Range;
  distinct?: boolean;
}

export const grid = (cell: Shape, options: Omit<GridShape, 'kind' | 'cell'>): GridShape => ({
  kind: 'grid',
  cell,
  ...options,
});

function checkCells(shape: GridShape, rows: Json[][], name: string): string | undefined {
  const width = rows[0].length;
  const place = (i: number) => `${name}[${Math.floor(i / width)}][${i % width}]`;
  const cells = rows.flat();
  return (
    checkEach(rows, (row, r) => checkLength(row, [width, width], `${name}[${r}]`, 'cell')) ??
    checkEach(
      cells,
      (cell, i) => check(shape.cell, cell, '') && check(shape.cell, cell, place(i)),
    ) ??
    (shape.distinct ? checkDistinct(cells, place) : undefined)
  );
}

function* withoutRows(shape: GridShape, rows: Json[][]) {
  for (const cut of cuts(rows.length, shape.rows[0])) yield rows.toSpliced(...cut);
}

function* withoutColumns(shape: GridShape, rows: Json[][]) {
  for (const cut of cuts(rows[0].length, shape.columns[0]))
    yield rows.map((row) => row.toSpliced(...cut));
}

export const gridKind: Kind<GridShape, Json[][]> = {
  check: (shape, value, name) =>
    checkLength(value, shape.rows, name, 'row') ??
    checkLength((value as unknown[])[0], shape.columns, `${name}[0]`, 'cell') ??
    checkCells(shape, value as Json[][], name),
  describe: (shape, name) => [
    `\`${name}\` has ${showCount(shape.rows, 'row')} of ${showCount(shape.columns, 'cell')}.`,
    ...describe(shape.cell, `${name}[r][c]`),
    ...(shape.distinct ? [`No two cells of \`${name}\` are equal.`] : []),
  ],
  typeName: (shape) => `${typeName(shape.cell)}[][]`,
  *smaller(shape, rows) {
    yield* interleave([withoutRows(shape, rows), withoutColumns(shape, rows)]);
    for (const [r, row] of rows.entries()) {
      for (const [c, cell] of row.entries()) {
        for (const simpler of smaller(shape.cell, cell)) yield rows.with(r, row.with(c, simpler));
      }
    }
  },
};
