import TinyQueue from 'tinyqueue';
import type { Key, Observer, Searched, StateSpace, Visit } from './space.ts';

export interface Ticket {
  /** Distance plus estimate. */
  priority: number;
  dist: number;
  /** Rises with each state that is queued. */
  order: number;
}

/** Among equals, the one that has come further is likelier to be near the goal. */
export const leavesFirst = (a: Ticket, b: Ticket): number =>
  a.priority - b.priority || b.dist - a.dist || a.order - b.order;

/**
 * Dijkstra's search, which becomes A* when the space has an estimate. In its events, a neighbour
 * counts as `visited` when the new way to it is no better than a known one.
 */
export function bestFirst<State>(
  space: StateSpace<State>,
  observe?: Observer<State>,
): Searched<State> {
  const visits: Searched<State>['visits'] = new Map();
  const queue = new TinyQueue<Ticket & { key: Key; visit: Visit<State> }>([], leavesFirst);
  let order = 0;

  function enqueue(key: Key, visit: Visit<State>): void {
    visits.set(key, visit);
    const priority = visit.dist + (space.estimate?.(visit.state) ?? 0);
    if (priority > (space.bound ?? Infinity)) return;
    queue.push({ key, visit, priority, dist: visit.dist, order: order++ });
  }

  const dist = space.startDist ?? 0;
  for (const state of space.starts) {
    enqueue(space.key(state), { state, dist });
    observe?.({ kind: 'enqueue_start', state, dist });
  }

  for (let entry = queue.pop(); entry; entry = queue.pop()) {
    const parent = entry.visit;
    // A better way to this state was found after the entry was queued.
    if (visits.get(entry.key) !== parent) continue;
    const from = parent.state;
    if (space.isGoal(from)) {
      observe?.({ kind: 'goal_reached', state: from, dist: parent.dist });
      return { goal: parent, visits };
    }
    observe?.({ kind: 'dequeue', state: from, dist: parent.dist });

    for (const state of space.next(from)) {
      const key = space.key(state);
      const dist = space.extend?.(parent.dist, from, state) ?? parent.dist + 1;
      const visited = dist >= (visits.get(key)?.dist ?? Infinity);
      if (!visited) enqueue(key, { state, dist, parent });
      observe?.({ kind: 'relax_neighbor', state, dist, from, visited });
    }
  }
  return { visits };
}
