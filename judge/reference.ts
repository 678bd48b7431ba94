import type { Json, JsonText } from './json.ts';
import type { Definition, Search } from './problem.ts';
import { bestFirst } from './search/best-first.ts';
import { bfs } from './search/bfs.ts';
import { type Observer, pathTo, type Searched, type StateSpace } from './search/space.ts';

export interface Solved<State = Json> {
  expected: Json;
  /** A best way to the goal, start included, where there is one. */
  path?: State[];
  /** How many states the search reached. */
  reached: number;
}

/** BFS where every move costs the same and nothing is known of the goal, or else best-first. */
export const search = <State>(
  space: StateSpace<State>,
  observe?: Observer<State>,
): Searched<State> => (space.extend || space.estimate ? bestFirst : bfs)(space, observe);

export const searchOf = (definition: Definition): Search => definition.search;

export const explore = <Args extends Json[], State>(
  definition: Definition<Args, State>,
  args: Args,
): Searched<State> => search(definition.search.space(...args));

/** The answer that means "it cannot be done", where the problem has one. */
export const impossibleOf = (definition: Definition): JsonText | undefined =>
  definition.search.answer ? undefined : '-1';

/** Runs the reference natively on valid arguments. */
export function solve<Args extends Json[], State>(
  definition: Definition<Args, State>,
  args: Args,
): Solved<State> {
  const { answer } = definition.search;
  const searched = explore(definition, args);
  const { goal, visits } = searched;
  return {
    expected: answer ? answer(searched, ...args) : (goal?.dist ?? -1),
    path: goal && pathTo(goal),
    reached: visits.size,
  };
}
