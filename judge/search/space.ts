export type Key = string | number;

export interface StateSpace<State> {
  starts: State[];
  next(state: State): Iterable<State>;
  isGoal(state: State): boolean;
  /** Equal for states that are the same. */
  key(state: State): Key;
  /** The distance of `to` by way of `from`, which is at `dist`. By default each move adds 1. */
  extend?(dist: number, from: State, to: State): number;
  /** Never more than the distance that remains, and never falling by more than a move costs. */
  estimate?(state: State): number;
  /** The distance of the starts, where that is not 0: a path's first cell may count, say. */
  startDist?: number;
  /** For BFS: whenever the queue runs dry, the first of these not yet visited is a new start. */
  restarts?: Iterable<State>;
  /** For best-first search: a state whose distance plus estimate exceeds this is not queued. */
  bound?: number;
}

export interface Visit<State> {
  state: State;
  dist: number;
  parent?: Visit<State>;
}

export interface Searched<State> {
  goal?: Visit<State>;
  /** Every state that was reached, in the order of discovery. */
  visits: Map<Key, Visit<State>>;
}

export type SearchEvent<State> =
  | { kind: 'enqueue_start' | 'dequeue' | 'goal_reached'; state: State; dist: number }
  | { kind: 'relax_neighbor'; state: State; dist: number; from: State; visited: boolean };

export type Observer<State> = (event: SearchEvent<State>) => void;

export function pathTo<State>(end: Visit<State>): State[] {
  const path = [];
  for (let visit: Visit<State> | undefined = end; visit; visit = visit.parent)
    path.push(visit.state);
  return path.reverse();
}
