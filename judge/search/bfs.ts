import type { Observer, Searched, StateSpace } from './space.ts';

/** The judge's one breadth-first search. It stops when a goal leaves the queue. */
export function bfs<State>(space: StateSpace<State>, observe?: Observer<State>): Searched<State> {
  const visits: Searched<State>['visits'] = new Map();
  const restarts = (space.restarts ?? [])[Symbol.iterator]();
  let expanded = 0;

  function start(state: State): void {
    const dist = space.startDist ?? 0;
    visits.set(space.key(state), { state, dist });
    observe?.({ kind: 'enqueue_start', state, dist });
  }

  function restartIfDry(): void {
    while (expanded === visits.size) {
      const { done, value } = restarts.next();
      if (done) return;
      if (!visits.has(space.key(value))) start(value);
    }
  }

  space.starts.forEach(start);
  restartIfDry();

  // A Map iterates in order of insertion and sees what is added meanwhile, so it is the queue too.
  for (const parent of visits.values()) {
    const from = parent.state;
    if (space.isGoal(from)) {
      observe?.({ kind: 'goal_reached', state: from, dist: parent.dist });
      return { goal: parent, visits };
    }
    observe?.({ kind: 'dequeue', state: from, dist: parent.dist });

    const dist = parent.dist + 1;
    for (const state of space.next(from)) {
      const key = space.key(state);
      const visited = visits.has(key);
      if (!visited) visits.set(key, { state, dist, parent });
      observe?.({ kind: 'relax_neighbor', state, dist, from, visited });
    }
    expanded++;
    restartIfDry();
  }
  return { visits };
}
