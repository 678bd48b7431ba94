import type { Json } from '../../base/json.ts';
import type { Search } from '../../problem/definition.ts';
import { bestFirst } from '../../search/best-first.ts';
import { bfs } from '../../search/bfs.ts';
import { bidirectional } from '../../search/bidirectional.ts';
import type { Observer } from '../../search/space.ts';

export interface Runner {
  title: string;
  expanded: Json[];
  /** These two are absent where there is no way. A goal is found, but never expanded. */
  goal?: Json;
  distance?: number;
}

/** Three searches of one input, for a problem whose moves are reversible. */
export function race(search: Search, args: Json[]): Runner[] {
  const space = search.space(...args);
  const { goal, estimate } = search.reversible!(...args);
  const searches: Record<string, (observe: Observer<Json>) => number | undefined> = {
    BFS: (observe) => bfs(space, observe).goal?.dist,
    'Bidirectional BFS': (observe) =>
      bidirectional(space, goal === undefined ? [] : [goal], observe),
    'A*': (observe) => bestFirst({ ...space, estimate }, observe).goal?.dist,
  };
  return Object.entries(searches).map(([title, run]) => {
    const expanded: Json[] = [];
    const distance = run(({ kind, state }) => void (kind === 'dequeue' && expanded.push(state)));
    return { title, expanded, goal: distance === undefined ? undefined : goal, distance };
  });
}
