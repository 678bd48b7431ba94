import { times } from '../../base/sequences.ts';

export interface ListedState {
  label: string;
  dist?: string;
}

/** The start of a list that may hold many thousands of states. */
export interface StateList {
  count: number;
  first: ListedState[];
}

export const listStates = (
  count: number,
  most: number,
  item: (index: number) => ListedState,
): StateList => ({ count, first: times(Math.min(count, most), item) });
