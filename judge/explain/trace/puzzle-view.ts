import type { Json } from '../../base/json.ts';
import { type Figure, figureOf, type Illustrated, requireSearch } from './illustrated.ts';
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

export const viewPosition = (problem: Illustrated, args: Json[], state?: Json): Position => ({
  ...figureOf(problem, args, state),
  state,
  isSolved:
    state !== undefined &&
    requireSearch(problem)
      .space(...args)
      .isGoal(state),
});

export function viewPuzzle(
  problem: Illustrated,
  args: Json[],
  [{ distance }]: Runner[],
): PuzzleView {
  const search = requireSearch(problem);
  return {
    start: viewPosition(problem, args, search.space(...args).starts.at(0)),
    unit: search.unit,
    best:
      distance === undefined
        ? { kind: 'unsolvable', why: search.reversible!(...args).whyUnsolvable }
        : { kind: 'solvable', moves: distance },
  };
}
