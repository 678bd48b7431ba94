import type { Json } from '../../base/json.ts';
import type { Reference } from '../../problem/definition.ts';
import { searchOf } from '../../problem/reference.ts';
import { type Figure, figureOf } from './figure.ts';
import type { Runner } from './race.ts';

/** Where a game by hand stands. It has no state if the search cannot even start. */
export interface Position extends Figure {
  state?: Json;
  isSolved: boolean;
}

export interface PuzzleView {
  start: Position;
  unit: string;
  best: { kind: 'solvable'; moves: number } | { kind: 'unsolvable'; why: string };
}

export const viewPosition = (problem: Reference, args: Json[], state?: Json): Position => ({
  ...figureOf(problem, args, state),
  state,
  isSolved:
    state !== undefined &&
    searchOf(problem)
      .space(...args)
      .isGoal(state),
});

export function viewPuzzle(problem: Reference, args: Json[], [{ distance }]: Runner[]): PuzzleView {
  const search = searchOf(problem);
  return {
    start: viewPosition(problem, args, search.space(...args).starts.at(0)),
    unit: search.unit,
    best:
      distance === undefined
        ? { kind: 'unsolvable', why: search.reversible!(...args).whyUnsolvable }
        : { kind: 'solvable', moves: distance },
  };
}
