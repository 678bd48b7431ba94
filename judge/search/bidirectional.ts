import type { Key, Observer, StateSpace } from './space.ts';

/**
 * Grows a level at a time from the starts and from `goals`, always on the side with fewer states.
 * Every move must be reversible. Gives the distance, if the two sides meet.
 */
export function bidirectional<State>(
  space: StateSpace<State>,
  goals: State[],
  observe?: Observer<State>,
): number | undefined {
  if (space.starts.some(space.isGoal)) return 0;
  const side = (level: State[]) => ({ level, depth: 0, seen: new Set<Key>(level.map(space.key)) });
  const sides = [side(space.starts), side(goals)];

  for (;;) {
    const [near, far] = sides.toSorted((a, b) => a.level.length - b.level.length);
    if (near.level.length === 0) return undefined;
    const grown: State[] = [];
    for (const from of near.level) {
      observe?.({ kind: 'dequeue', state: from, dist: near.depth });
      for (const state of space.next(from)) {
        const key = space.key(state);
        if (far.seen.has(key)) return near.depth + 1 + far.depth;
        if (near.seen.has(key)) continue;
        near.seen.add(key);
        grown.push(state);
      }
    }
    near.level = grown;
    near.depth++;
  }
}
