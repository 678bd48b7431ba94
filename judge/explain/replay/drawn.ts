/** A moment's lists, strings, tables and nodes as drawings, with the variables that point into them. */
import { numeral } from '../../base/text.ts';
import type { Preview } from '../../wasm/recording.ts';
import { type Drawn, drawNodes, type NamesAt } from './drawn-nodes.ts';
import { indexNames, indexPairs, isTakenFrom } from './indexing.ts';

export type Variables = Record<string, Preview>;

/** A variable's value, if it could be an index. */
function indexIn(variables: Variables, name = ''): number | undefined {
  const text = variables[name]?.text ?? '';
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

/** Only a list or a string that the program indexes gains by a drawing. */
function rowOf(
  name: string,
  variables: Variables,
  source: string,
  earlier?: Variables,
): Drawn | undefined {
  const { row } = variables[name];
  const names = indexNames(source, name);
  if (!row || row.length === 0 || names.length === 0) return undefined;
  if (tableOf(name, variables[name], variables, source)) return undefined;
  const { cells, length } = row;
  const pointers = names.flatMap((index): [string, number][] => {
    const at = indexIn(variables, index);
    return at !== undefined && at <= length ? [[index, at]] : [];
  });
  const beyond = pointers.filter(([, at]) => length > cells.length && at >= cells.length);
  const before = earlier?.[name]?.row?.cells;
  return {
    kind: 'row',
    items: cells,
    length,
    marked: before && [...cells.keys()].filter((at) => cells[at] !== before[at]),
    pointers: Object.fromEntries(pointers.filter((pointer) => !beyond.includes(pointer))),
    notes: beyond.map(
      ([index, at]) =>
        `${index} = ${at} is past the first ${cells.length} of ${numeral(length)}, and is not drawn.`,
    ),
  };
}

export interface Table extends NonNullable<Preview['grid']> {
  /** The variables that index it, with their values. */
  rowPointers: Record<string, number>;
  columnPointers: Record<string, number>;
  /** The cells at pairs of those, with names such as `[i][j]`. Some may lie outside the corner. */
  cursors: { name: string; row: number; column: number }[];
}

/** Nothing for a queue, a stack, or a list of pairs or of words, which is shown item by item. */
export function tableOf(
  name: string,
  { grid }: Preview,
  variables: Variables,
  source: string,
): Table | undefined {
  const pairs = indexPairs(source, name);
  const isList =
    grid?.isText || isTakenFrom(source, name)
      ? !pairs.some(([row, column]) => row && column)
      : grid?.columns === 2 && pairs.length === 0;
  if (!grid || isList) return undefined;
  const table: Table = { ...grid, rowPointers: {}, columnPointers: {}, cursors: [] };
  for (const [rowName, columnName] of pairs) {
    const [row, column] = [indexIn(variables, rowName), indexIn(variables, columnName)];
    if (row !== undefined) table.rowPointers[rowName!] = row;
    if (column !== undefined) table.columnPointers[columnName!] = column;
    if (row === undefined || column === undefined || row >= grid.rows) continue;
    if (column < (grid.lengths[row] ?? grid.columns ?? Infinity))
      table.cursors.push({ name: `[${rowName}][${columnName}]`, row, column });
  }
  return table;
}

/** By variable. One that points into another's nodes is shown there, and has no drawing of its own. */
export function drawVariables(
  variables: Variables,
  source: string,
  earlier?: Variables,
): Record<string, Drawn> {
  const linked = Object.entries(variables).flatMap(([name, value]) => {
    const ids = (value.nodes ?? value.trie)?.map(([id]) => id);
    return ids ? { name, value, ids } : [];
  });
  const namesAt: NamesAt = (id) =>
    linked.filter(({ ids }) => ids[0] === id).map(({ name }) => name);
  /** Of two that are both cut, the one that leads to the other is drawn. */
  const reach = ({ ids }: (typeof linked)[number]) =>
    linked.filter((other) => ids.includes(other.ids[0])).length;

  const drawn = new Map<string, Drawn>();
  const shown = new Set<number>();
  const widestFirst = linked.toSorted((a, b) => b.ids.length - a.ids.length || reach(b) - reach(a));
  for (const { name, value, ids } of widestFirst) {
    const scene = !shown.has(ids[0]) && drawNodes(value, namesAt);
    if (!scene) continue;
    drawn.set(name, scene);
    for (const id of ids) shown.add(id);
  }
  for (const name of Object.keys(variables)) {
    const row = rowOf(name, variables, source, earlier);
    if (row) drawn.set(name, row);
  }
  return Object.fromEntries(drawn);
}

/** Words for a variable that holds a trie's node, whose own text is a heap of brackets. */
export function placeInTrie(
  name: string,
  variables: Variables,
  drawn: Record<string, Drawn>,
): string | undefined {
  const id = variables[name].trie?.[0][0];
  if (id !== undefined && drawn[name]?.kind === 'graph')
    return 'a trie, with a ring where a word ends';
  for (const owner of Object.keys(drawn)) {
    const { trie = [] } = variables[owner];
    const lettersTo = (at: number): string => (at > 0 ? lettersTo(trie[at][1]) + trie[at][2] : '');
    const place = trie.findIndex(([other]) => other === id);
    if (place === 0) return `the same trie as ${owner}`;
    if (place > 0) return `the node at "${lettersTo(place)}" in ${owner}`;
  }
}
