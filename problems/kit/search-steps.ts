/** Steps through the judge's own searches, for the figures of lessons. */
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { search } from '../../judge/problem/reference.ts';
import type { Overlay } from '../../judge/problem/scene.ts';
import { pathTo, type StateSpace, type Visit } from '../../judge/search/space.ts';

export type Step = LessonFigure['steps'][number];

/** The search as it stands after one turn. The first turn only queues the starts. */
export interface Turn<State> {
  /** What left the queue in this turn. */
  taken: Visit<State>[];
  /** What joined it, because it is new or was reached more cheaply. */
  found: Visit<State>[];
  /** The best way so far to each state, in the order of discovery. */
  reached: Visit<State>[];
  waiting: Visit<State>[];
  isGoal: boolean;
}

/** One turn for each state that leaves the queue. */
export function turnsOf<State>(space: StateSpace<State>): Turn<State>[] {
  const reached = new Map<string | number, Visit<State>>();
  const waiting = new Map<string | number, Visit<State>>();
  const turns: Turn<State>[] = [{ taken: [], found: [], reached: [], waiting: [], isGoal: false }];
  search(space, (event) => {
    const { kind, state, dist } = event;
    const key = space.key(state);
    if (kind === 'dequeue' || kind === 'goal_reached') {
      waiting.delete(key);
      turns.push({
        ...turns[0],
        taken: [reached.get(key)!],
        found: [],
        isGoal: kind === 'goal_reached',
      });
    }
    const turn = turns.at(-1)!;
    if (kind === 'enqueue_start' || (event.kind === 'relax_neighbor' && !event.visited)) {
      const visit = { state, dist, parent: turn.taken[0] };
      reached.set(key, visit);
      waiting.set(key, visit);
      turn.found.push(visit);
    }
    turn.reached = [...reached.values()];
    turn.waiting = [...waiting.values()];
  });
  return turns;
}

/** For BFS: one turn for each level. In the last, the goal stands for its whole level. */
export function levelsOf<State>(space: StateSpace<State>): Turn<State>[] {
  const levels: Turn<State>[] = [];
  for (const turn of turnsOf(space)) {
    const last = levels.at(-1);
    if (!last || last.taken[0]?.dist !== turn.taken[0].dist) levels.push(turn);
    else if (turn.isGoal)
      levels[levels.length - 1] = { ...levels.at(-2)!, taken: turn.taken, found: [], isGoal: true };
    else
      levels[levels.length - 1] = {
        ...turn,
        taken: [...last.taken, ...turn.taken],
        found: [...last.found, ...turn.found],
      };
  }
  return levels;
}

/** `placeOf` gives nothing for a state that belongs on another drawing. */
export function overlayOf<State>(
  { taken, reached, waiting }: Turn<State>,
  placeOf: (state: State) => number | undefined,
): Overlay {
  const placesOf = (states: State[]): number[] => states.flatMap((state) => placeOf(state) ?? []);
  const wave: number[] = [];
  for (const { state, dist } of reached) {
    for (const place of placesOf([state])) wave[place] = Math.min(wave[place] ?? dist, dist);
  }
  const frontier = placesOf(waiting.map(({ state }) => state));
  if (taken.length !== 1) return { wave, frontier };
  return { wave, frontier, current: placeOf(taken[0].state), trail: placesOf(pathTo(taken[0])) };
}

/** Such as `A, B and C`. */
export const inWords = (items: (string | number)[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join();
