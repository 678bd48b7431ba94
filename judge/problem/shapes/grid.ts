import type { Json } from '../../base/json.ts';
import { cuts, interleave } from './cuts.ts';
import {
  checkDistinct,
  checkEach,
  checkLength,
  type Kind,
  mismatch,
  showCount,
  showRange,
  stating,
  within,
} from './kind.ts';
import type { GridShape, Shape } from './shape.ts';

type Rows = Json[][];

const asLists = ({ textRows }: GridShape, rows: unknown[]): Rows =>
  (textRows ? rows.map((row) => [...(row as string)]) : rows) as Rows;

function checkSize(shape: GridShape, rows: Rows, name: string): string | undefined {
  const [height, width] = [rows.length, rows[0].length];
  if (shape.square && height !== width)
    return `${name} must be square, but is ${height} × ${width}.`;
  if (shape.cells && !within(height * width, shape.cells)) {
    return `${name} must have ${showCount(shape.cells, 'cell')}, but is ${height} × ${width}.`;
  }
  return checkEach(rows, (row, r) => checkLength(row, [width, width], `${name}[${r}]`, 'cell'));
}

function checkCells(
  inner: Kind<Shape>,
  shape: GridShape,
  rows: Rows,
  name: string,
): string | undefined {
  const width = rows[0].length;
  const place = (i: number) => `${name}[${Math.floor(i / width)}][${i % width}]`;
  const cells = rows.flat();
  // Naming each place costs more than checking it, so only a faulty one is named.
  const faulty = cells.findIndex((cell) => inner.check(shape.cell, cell, name));
  if (faulty >= 0) return inner.check(shape.cell, cells[faulty], place(faulty));
  return shape.distinct ? checkDistinct(cells, place) : undefined;
}

const dropColumns = (rows: Rows, cut: [number, number]): Rows =>
  rows.map((row) => row.toSpliced(...cut));

function* withoutRows(shape: GridShape, rows: Rows) {
  for (const cut of cuts(rows.length, shape.rows[0])) yield rows.toSpliced(...cut);
}

function* withoutColumns(shape: GridShape, rows: Rows) {
  for (const cut of cuts(rows[0].length, shape.columns[0])) yield dropColumns(rows, cut);
}

/** A square loses as many columns as rows: the same ones, or those at either edge. */
function* withoutBoth(shape: GridShape, rows: Rows) {
  for (const [start, count] of cuts(rows.length, shape.rows[0])) {
    for (const column of new Set([start, 0, rows.length - count])) {
      yield dropColumns(rows.toSpliced(start, count), [column, count]);
    }
  }
}

function* smallerRows(inner: Kind<Shape>, shape: GridShape, rows: Rows): Generator<Rows> {
  yield* shape.square
    ? withoutBoth(shape, rows)
    : interleave([withoutRows(shape, rows), withoutColumns(shape, rows)]);
  if (shape.distinct) return;
  for (const [r, row] of rows.entries()) {
    for (const [c, cell] of row.entries()) {
      for (const simpler of inner.smaller(shape.cell, cell))
        yield rows.with(r, row.with(c, simpler));
    }
  }
}

export const gridKind = (inner: Kind<Shape>): Kind<GridShape, Json[]> => ({
  check(shape, value, name) {
    const complaint =
      checkLength(value, shape.rows, name, 'row') ??
      checkEach(shape.textRows ? (value as unknown[]) : [], (row, r) =>
        typeof row === 'string' ? undefined : mismatch(`${name}[${r}]`, 'a string', row),
      );
    if (complaint) return complaint;
    const rows = asLists(shape, value as unknown[]);
    return (
      checkLength(rows[0], shape.columns, `${name}[0]`, 'cell') ??
      checkSize(shape, rows, name) ??
      checkCells(inner, shape, rows, name)
    );
  },
  describe: (shape, name) => [
    ...stating(
      shape.square ? [shape.rows] : [shape.rows, shape.columns],
      shape.square
        ? `\`${name}\` is square, with a side of ${showRange(shape.rows)}.`
        : `\`${name}\` has ${showCount(shape.rows, shape.textRows ? 'string' : 'row')} of ${showCount(shape.columns, 'cell')}${shape.cells ? `, and ${showCount(shape.cells, 'cell')} in all` : ''}.`,
    ),
    ...inner.describe(shape.cell, `${name}[r][c]`),
    ...(shape.distinct ? [`No two cells of \`${name}\` are equal.`] : []),
  ],
  *smaller(shape, value) {
    for (const rows of smallerRows(inner, shape, asLists(shape, value))) {
      yield shape.textRows ? rows.map((row) => row.join('')) : rows;
    }
  },
});
