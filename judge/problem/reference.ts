import { Refusal } from '../base/fault.ts';
import type { Json, JsonText } from '../base/json.ts';
import { bestFirst } from '../search/best-first.ts';
import { bfs } from '../search/bfs.ts';
import { type Observer, pathTo, type Searched, type StateSpace } from '../search/space.ts';
import type { Reference, Search } from './definition.ts';

export interface Solved<State = Json> {
  expected: Json;
  /** A best way to the goal, start included, where there is one. */
  path?: State[];
  /** How many states the reference reached, where it counts them. */
  reached?: number;
}

/** BFS where every move costs the same and nothing is known of the goal, or else best-first. */
export const search = <State>(
  space: StateSpace<State>,
  observe?: Observer<State>,
): Searched<State> => (space.extend || space.estimate ? bestFirst : bfs)(space, observe);

export function searchOf<Args extends Json[], State>(
  reference: Reference<Args, State>,
): Search<Args, State> {
  if (!reference.search) throw new Refusal('This problem’s reference is not a search.');
  return reference.search;
}

export const explore = <Args extends Json[], State>(
  reference: Reference<Args, State>,
  args: Args,
): Searched<State> => search(searchOf(reference).space(...args));

const DEFAULT_IMPOSSIBLE = -1;

/** The answer that means "it cannot be done", where the problem has one. */
export function impossibleOf({ search, impossible }: Reference): JsonText | undefined {
  if (impossible !== undefined) return JSON.stringify(impossible);
  return search && !search.answer ? JSON.stringify(DEFAULT_IMPOSSIBLE) : undefined;
}

export function answerFrom<Args extends Json[], State>(
  reference: Reference<Args, State>,
  args: Args,
  searched: Searched<State>,
): Solved<State> & { reached: number } {
  const { answer } = searchOf(reference);
  const { impossible = DEFAULT_IMPOSSIBLE } = reference;
  const { goal, visits } = searched;
  return {
    expected: answer ? answer(searched, ...args) : (goal?.dist ?? impossible),
    path: goal && pathTo(goal),
    reached: visits.size,
  };
}

/** Runs the reference natively on valid arguments. */
export const solve = <Args extends Json[], State>(
  reference: Reference<Args, State>,
  args: Args,
): Solved<State> =>
  reference.direct?.solve(...args) ?? answerFrom(reference, args, explore(reference, args));

/** Says how many moves a search tried, and gives no answer if it would have tried more than `most`. */
export function solveWithin(
  reference: Reference,
  args: Json[],
  most: number,
): { solved?: Solved; moves: number } {
  if (reference.direct) {
    const solved = reference.direct.solve(...args);
    return { solved, moves: solved.reached ?? 0 };
  }
  let moves = 0;
  const space = searchOf(reference).space(...args);
  const next = (state: Json) => {
    const states = moves < most ? [...space.next(state)] : [];
    moves += 1 + states.length;
    return states;
  };
  const searched = search({ ...space, next });
  return { solved: moves < most ? answerFrom(reference, args, searched) : undefined, moves };
}
