import type { Json } from './json.ts';
import type { Definition } from './problem.ts';
import { bfs } from './search/bfs.ts';
import { pathTo } from './search/space.ts';

export interface Solved<State = Json> {
  expected: Json;
  /** A best way to the goal, start included, where there is one. */
  path?: State[];
  /** How many states the search reached. */
  reached: number;
}

/** Runs the reference natively on valid arguments. */
export function solve<Args extends Json[], State>(
  { search }: Definition<Args, State>,
  args: Args,
): Solved<State> {
  const searched = bfs(search.space(...args));
  const { goal, visits } = searched;
  return {
    expected: search.answer ? search.answer(searched, ...args) : (goal?.dist ?? -1),
    path: goal && pathTo(goal),
    reached: visits.size,
  };
}
