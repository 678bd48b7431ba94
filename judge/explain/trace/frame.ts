import type { Json } from '../../base/json.ts';
import { leavesFirst } from '../../search/best-first.ts';
import type { SearchEvent } from '../../search/space.ts';
import { KINDS, type Trace } from './trace.ts';

const DEQUEUE = KINDS.indexOf('dequeue');
const GOAL = KINDS.indexOf('goal_reached');

export function eventAt(trace: Trace, index: number): SearchEvent<Json> {
  const kind = KINDS[trace.kind[index]];
  const [state, dist] = [trace.states[trace.state[index]], trace.dist[index]];
  if (kind !== 'relax_neighbor') return { kind, state, dist };
  return {
    kind,
    state,
    dist,
    from: trace.states[trace.from[index]],
    visited: !!trace.visited[index],
  };
}

/** The search after some number of its events. States are indices into the trace's. */
export interface Frame {
  /** The latest event. There is none at step 0. */
  event?: SearchEvent<Json>;
  /** For each visited state, its best known distance. Their order is that of discovery. */
  distances: number[];
  /** In the order in which they would leave, going by what is known at this step. */
  queue: number[];
  /** The queued states that lie farthest out. */
  frontier: number[];
}

const takesFromQueue = (kind: number): boolean => kind === DEQUEUE || kind === GOAL;

/** An event's distance plus its state's estimate, which is what the queue goes by. */
export const priorityAt = (trace: Trace, index: number): number =>
  trace.dist[index] + (trace.estimates?.[trace.state[index]] ?? 0);

/** Folds the first `step` events. That takes a few milliseconds, so no frame need be stored. */
export function frameAt(trace: Trace, step: number): Frame {
  const distances: number[] = [];
  const queuedBy = new Int32Array(trace.states.length);
  for (let index = 0; index < step; index++) {
    if (trace.visited[index]) continue;
    const state = trace.state[index];
    distances[state] = trace.dist[index];
    const waits = !takesFromQueue(trace.kind[index]) && priorityAt(trace, index) <= trace.bound;
    queuedBy[state] = waits ? index : -1;
  }

  // In BFS, distances never fall along the queue, so this order is first in, first out.
  const queue = [...queuedBy.subarray(0, distances.length).filter((index) => index >= 0)]
    .map((order) => ({ order, dist: trace.dist[order], priority: priorityAt(trace, order) }))
    .sort(leavesFirst)
    .map(({ order }) => trace.state[order]);

  const farthest = queue.reduce((most, state) => Math.max(most, distances[state]), 0);
  return {
    event: step > 0 ? eventAt(trace, step - 1) : undefined,
    distances,
    queue,
    frontier: queue.filter((state) => distances[state] === farthest),
  };
}

/** The steps at which a level begins, with the very first and the very last. */
export function levelSteps(trace: Trace): number[] {
  const steps = [0];
  let level = -1;
  trace.kind.forEach((kind, index) => {
    if (!takesFromQueue(kind) || priorityAt(trace, index) === level) return;
    level = priorityAt(trace, index);
    steps.push(index + 1);
  });
  return [...new Set([...steps, trace.kind.length])];
}

/** Four steps, from the empty start to the end. */
export const keySteps = ({ kind: { length } }: Trace): number[] => [
  ...new Set([0, 1, 2, 3].map((third) => Math.round((third * length) / 3))),
];
