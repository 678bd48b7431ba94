import type { SearchEvent, StateSpace } from '../../search/space.ts';

type Method = 'breadth-first' | 'dijkstra' | 'a-star';

export function methodOf<State>({ estimate, extend }: StateSpace<State>): Method {
  if (estimate) return 'a-star';
  return extend ? 'dijkstra' : 'breadth-first';
}

const TAKES: Record<Method, string> = {
  'breadth-first': 'take the oldest state from the queue',
  dijkstra: 'take the state with the least distance',
  'a-star': 'take the state with the least distance + estimate',
};

export const pseudocodeOf = (method: Method): string[] => [
  'put each start in the queue',
  'while the queue is not empty:',
  `  ${TAKES[method]}`,
  '  if it is a goal: stop',
  '  for each move from it:',
  `    if it leads nowhere ${method === 'breadth-first' ? 'new' : 'new or cheaper'}: skip it`,
  '    note its distance, and put it in the queue',
];

/** The index of the line that an event carries out. */
export function lineOfEvent(event: SearchEvent<unknown>): number {
  if (event.kind === 'relax_neighbor') return event.visited ? 5 : 6;
  return { enqueue_start: 0, dequeue: 2, goal_reached: 3 }[event.kind];
}
