export type Key = string | number;

export interface StateSpace<State> {
  starts: State[];
  next(state: State): Iterable<State>;
  isGoal(state: State): boolean;
  /** Equal for states that are the same. */
  key(state: State): Key;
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
