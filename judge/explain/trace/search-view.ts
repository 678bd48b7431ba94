import type { Json } from '../../base/json.ts';
import type { Search } from '../../problem/definition.ts';
import type { Reference } from '../../problem/definition.ts';
import { searchOf } from '../../problem/reference.ts';
import type { Meanings, Scene } from '../../problem/scene.ts';
import type { SearchEvent } from '../../search/space.ts';
import { type Frame, frameAt, keySteps, levelSteps } from './frame.ts';
import { frameScene } from './frame-scene.ts';
import { type MaskTable, maskTable } from './mask-table.ts';
import { narrate } from './narrate.ts';
import { lineOfEvent, methodOf, pseudocodeOf } from './pseudocode.ts';
import { listStates, type StateList } from './state-list.ts';
import type { Trace } from './trace.ts';

/** What holds for all the steps of a search. */
export interface SearchOutline {
  last: number;
  levels: number[];
  keySteps: number[];
  capped: boolean;
  hasEstimates: boolean;
  pseudocode: string[];
  /** One scene gives the legend for all the steps, so that it does not shift as they play. */
  sample?: Scene;
  meanings?: Meanings;
}

export interface SearchStep {
  step: number;
  scene?: Scene;
  sentence: string;
  event?: Pick<SearchEvent<Json>, 'kind' | 'dist'>;
  /** Of the outline's pseudocode. */
  line?: number;
  /** In binary: a move's two masks, a state's one, or none. Absent where states hold no mask. */
  masks?: string[];
  maskTable?: MaskTable;
  queue: StateList;
  frontier: StateList;
  /** Newest first. */
  visited: StateList;
}

/** Chosen steps, for one still picture. */
export interface SearchSheet {
  outline: SearchOutline;
  steps: SearchStep[];
}

const LISTED = 18;

export const outlineSearch = (problem: Reference, args: Json[], trace: Trace): SearchOutline => ({
  last: trace.kind.length,
  levels: levelSteps(trace),
  keySteps: keySteps(trace),
  capped: trace.capped,
  hasEstimates: trace.estimates !== undefined,
  pseudocode:
    searchOf(problem).pseudocode ?? pseudocodeOf(methodOf(searchOf(problem).space(...args))),
  sample: frameScene(problem, args, trace, frameAt(trace, Math.min(1, trace.kind.length))),
  meanings: problem.meanings,
});

function masksOf({ mask }: Search, args: Json[], { states }: Trace, { event }: Frame) {
  const bits = states.length > 0 && mask?.(states[0], ...args).bits;
  if (!mask || !bits) return undefined;
  if (!event) return [];
  const shown = event.kind === 'relax_neighbor' ? [event.from, event.state] : [event.state];
  return shown.map((state) =>
    mask(state, ...args)
      .value.toString(2)
      .padStart(bits, '0'),
  );
}

export function viewStep(problem: Reference, args: Json[], trace: Trace, step: number): SearchStep {
  const search = searchOf(problem);
  const frame = frameAt(trace, step);
  const { event, distances, queue, frontier } = frame;
  const scene = frameScene(problem, args, trace, frame);
  const item = (state: number) => ({
    label: search.label(trace.states[state], ...args),
    dist: [distances[state], trace.estimates?.[state]].filter((n) => n !== undefined).join(' + '),
  });
  return {
    step,
    scene,
    sentence: narrate(search, args, trace, step),
    event: event && { kind: event.kind, dist: event.dist },
    line: event && lineOfEvent(event),
    masks: masksOf(search, args, trace, frame),
    maskTable: scene?.kind === 'graph' ? maskTable(search, args, trace, frame) : undefined,
    queue: listStates(queue.length, LISTED, (i) => item(queue[i])),
    frontier: listStates(frontier.length, LISTED, (i) => item(frontier[i])),
    visited: listStates(distances.length, LISTED, (i) => item(distances.length - 1 - i)),
  };
}

export const viewSheet = (
  problem: Reference,
  args: Json[],
  trace: Trace,
  steps = keySteps(trace),
): SearchSheet => ({
  outline: outlineSearch(problem, args, trace),
  steps: steps.map((step) => viewStep(problem, args, trace, step)),
});

const STARTS_OFFERED = 50;

/** The first starts, and how many more there are. */
export function labelStarts(problem: Reference, args: Json[]): { first: string[]; rest: number } {
  const search = searchOf(problem);
  const { starts } = search.space(...args);
  const first = starts.slice(0, STARTS_OFFERED).map((state) => search.label(state, ...args));
  return { first, rest: starts.length - first.length };
}
