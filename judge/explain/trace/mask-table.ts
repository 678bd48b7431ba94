import type { Json } from '../../base/json.ts';
import { times } from '../../base/sequences.ts';
import type { Search } from '../../problem/definition.ts';
import type { Frame } from './frame.ts';
import type { Trace } from './trace.ts';

/** The visited states of a graph walk, by mask and node. */
export interface MaskTable {
  bits: number;
  /** A row a mask, holding distances. Otherwise a row for each number of bits set, holding counts. */
  isFull: boolean;
  cells: (number | undefined)[][];
  current?: [row: number, node: number];
}

const FULL_BITS = 6;

const onesIn = (mask: number) => mask.toString(2).replaceAll('0', '').length;

export function maskTable(
  { mask, place }: Search,
  args: Json[],
  { states }: Trace,
  frame: Frame,
): MaskTable | undefined {
  if (!mask || !place || states.length === 0) return undefined;
  const { bits } = mask(states[0], ...args);
  const isFull = bits <= FULL_BITS;
  const cellOf = (state: Json): [row: number, node: number] => {
    const { value } = mask(state, ...args);
    return [isFull ? value - 1 : onesIn(value) - 1, place(state, ...args)];
  };
  const cells = times(isFull ? 2 ** bits - 1 : bits, () => Array<number | undefined>(bits));
  frame.distances.forEach((dist, index) => {
    const [row, node] = cellOf(states[index]);
    cells[row][node] = isFull ? dist : (cells[row][node] ?? 0) + 1;
  });
  return { bits, isFull, cells, current: frame.event && cellOf(frame.event.state) };
}
