import type { Json, JsonText } from './json.ts';
import type { Definition } from './problem.ts';
import { bfs } from './search/bfs.ts';
import { type Observer, pathTo, type Searched } from './search/space.ts';

export interface Solved<State = Json> {
  expected: Json;
  /** A best way to the goal, start included, where there is one. */
  path?: State[];
  /** How many states the search reached. */
  reached: number;
}

export const explore = <Args extends Json[], State>(
  { search }: Definition<Args, State>,
  args: Args,
  observe?: Observer<State>,
): Searched<State> => bfs(search.space(...args), observe);

/** The answer that means "it cannot be done", where the problem has one. */
export const impossibleOf = ({ search }: Definition): JsonText | undefined =>
  search.answer ? undefined : '-1';

/** Runs the reference natively on valid arguments. */
export function solve<Args extends Json[], State>(
  definition: Definition<Args, State>,
  args: Args,
): Solved<State> {
  const { search } = definition;
  const searched = explore(definition, args);
  const { goal, visits } = searched;
  return {
    expected: search.answer ? search.answer(searched, ...args) : (goal?.dist ?? -1),
    path: goal && pathTo(goal),
    reached: visits.size,
  };
}
