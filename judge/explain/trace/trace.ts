import { Refusal } from '../../base/fault.ts';
import type { Json } from '../../base/json.ts';
import { counted } from '../../base/text.ts';
import type { Reference } from '../../problem/definition.ts';
import { search } from '../../problem/reference.ts';
import { searchOf } from '../../problem/reference.ts';
import type { Key, SearchEvent } from '../../search/space.ts';

export const EVENT_CAP = 200_000;

export const KINDS = ['enqueue_start', 'dequeue', 'relax_neighbor', 'goal_reached'] as const;

/** The reference's events, in columns, so that a step can be folded from them quickly. */
export interface Trace {
  /** In order of discovery. The columns hold indices into this. */
  states: Json[];
  kind: Uint8Array;
  state: Int32Array;
  dist: Float64Array;
  /** These two mean something only for `relax_neighbor`. */
  from: Int32Array;
  visited: Uint8Array;
  /** The earlier event that gave the state its best distance so far, or -1. */
  earlier: Int32Array;
  /** By state, where the search is A*. */
  estimates?: Float64Array;
  /** A state whose distance plus estimate exceeds this is not queued. */
  bound: number;
  weighted: boolean;
  /** Other start states were left out. */
  fromOneStart: boolean;
  /** The search went on past the cap. */
  capped: boolean;
}

class CapReached extends Error {}

/** Runs the reference and keeps its events. `start` keeps only that one of the start states. */
export function traceSearch(problem: Reference, args: Json[], start?: number): Trace {
  let space = searchOf(problem).space(...args);
  const fromOneStart = start !== undefined && space.starts.length > 1;
  if (start !== undefined) {
    if (start >= space.starts.length) {
      const count = counted(space.starts.length, 'start state');
      throw new Refusal(`There is no start ${start}: this case has ${count}, counted from 0.`);
    }
    space = { ...space, starts: [space.starts[start]] };
  }

  const states: Json[] = [];
  const indices = new Map<Key, number>();
  function indexOf(state: Json): number {
    const key = space.key(state);
    if (!indices.has(key)) indices.set(key, states.push(state) - 1);
    return indices.get(key)!;
  }

  const events: SearchEvent<Json>[] = [];
  let capped = false;
  try {
    search(space, (event) => {
      if (events.length === EVENT_CAP) throw new CapReached();
      events.push(event);
    });
  } catch (error) {
    if (!(error instanceof CapReached)) throw error;
    capped = true;
  }

  const state = Int32Array.from(events, (event) => indexOf(event.state));
  const visited = Uint8Array.from(events, (event) => Number('visited' in event && event.visited));
  const best = new Int32Array(states.length).fill(-1);
  const earlier = state.map((at, index) => {
    const before = best[at];
    if (before < 0 || events[index].dist < events[before].dist) best[at] = index;
    return before;
  });

  return {
    states,
    kind: Uint8Array.from(events, ({ kind }) => KINDS.indexOf(kind)),
    state,
    dist: Float64Array.from(events, ({ dist }) => dist),
    from: Int32Array.from(events, (event) => ('from' in event ? indexOf(event.from) : -1)),
    visited,
    earlier,
    estimates: space.estimate && Float64Array.from(states, (at) => space.estimate!(at)),
    bound: space.bound ?? Infinity,
    fromOneStart,
    weighted: space.extend !== undefined,
    capped,
  };
}
