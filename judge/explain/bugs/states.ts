/** Matches what a program queues to the states of the reference's search. */
import type { Json, JsonText } from '../../base/json.ts';
import type { Reference } from '../../problem/definition.ts';
import { search, searchOf } from '../../problem/reference.ts';
import type { Visit } from '../../search/space.ts';
import { SITE_BITS } from '../../wasm/recording.ts';
import { type Observer, recorderOf, toldIn, watcherOf } from './observe.ts';

const MOST_STATES = 20_000;
const GAS = 2e9;

export interface Queued {
  atoms: string[];
  line: number;
  isQueue?: boolean;
  /** In the replay of the same case. */
  step: number;
}

/** Gives what the program queues on a case, whether that was all seen, and whether it returned. */
export async function queueWatcher(observer: Observer) {
  const watcher = await watcherOf<string[]>(observer, 'queue');
  const record = watcher && recorderOf(observer, watcher.program);
  if (!record) return undefined;
  return async (
    args: JsonText,
  ): Promise<{ queued: Queued[]; isCut: boolean; isWhole: boolean }> => {
    const { sites, recording, log, ending } = await record(args, { kind: 'timeline' }, GAS);
    // With the observers' own steps left out, the rest are those of the plain replay.
    // Each exit from `_item` has told of one item.
    const steps: number[] = [];
    let step = -1;
    for (const packed of recording?.timeline ?? []) {
      const { line, within } = sites[packed % 2 ** SITE_BITS];
      if (line > watcher.shift) step++;
      else if (within === '_item' && packed >> SITE_BITS) steps.push(step);
    }
    const queued = toldIn<string[]>(log).map(({ spot, data }, at) => ({
      atoms: data,
      line: watcher.spots[spot].line,
      isQueue: watcher.spots[spot].isQueue,
      step: steps[at],
    }));
    const isCut = queued.length !== steps.length || !['returned', 'threw'].includes(ending.kind);
    return { queued, isCut, isWhole: !isCut && ending.kind === 'returned' };
  };
}

/** Every state that can be reached, past the goal too, nearest first. Nothing if there are too many. */
export function reachable(reference: Reference, args: Json[]): Visit<Json>[] | undefined {
  const space = searchOf(reference).space(...args);
  let seen = 0;
  const { goal, visits } = search({
    ...space,
    estimate: undefined,
    bound: undefined,
    isGoal: () => seen++ > MOST_STATES,
  });
  return goal ? undefined : [...visits.values()].sort((a, b) => a.dist - b.dist);
}

/** Which of an item's values make up the state, and how both are spelt. */
export interface Reading {
  from: number;
  to: number;
  joint: string;
  byLabel: boolean;
}

export function* readingsOf(length: number): Generator<Reading> {
  for (let size = length; size >= Math.max(1, length - 3); size--) {
    for (let from = 0; from + size <= length; from++) {
      for (const joint of [',', ''])
        for (const byLabel of [false, true]) yield { from, to: from + size, joint, byLabel };
    }
  }
}

const atomsOf = (value: Json): string[] =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(atomsOf)
    : [String(value)];

/** Looks items up among the visits. Nothing if this reading would confuse two states. */
export function matcherOf(
  reference: Reference,
  args: Json[],
  visits: Visit<Json>[],
  { from, to, joint, byLabel }: Reading,
) {
  const { label } = searchOf(reference);
  const spell = (state: Json) =>
    (byLabel ? (label(state, ...args).match(/-?\d+/g) ?? []) : atomsOf(state)).join(joint);
  const known = new Map(visits.map((visit) => [spell(visit.state), visit]));
  return known.size < visits.length
    ? undefined
    : ({ atoms }: Queued) => known.get(atoms.slice(from, to).join(joint));
}

/** The states that a program queues on one case, for the replay to draw. */
export async function followSearch(
  observer: Observer,
  argsText: JsonText,
): Promise<{ step: number; line: number; state: Json }[]> {
  const { teaching } = observer.problem;
  const args = JSON.parse(argsText);
  const visits = teaching?.search && reachable(teaching, args);
  const run = visits && (await (await queueWatcher(observer))?.(argsText));
  // Past the last item that was seen, a count would be false.
  const queued = run && !run.isCut ? run.queued.filter(({ isQueue }) => isQueue) : [];
  for (const reading of readingsOf(queued.at(-1)?.atoms.length ?? 0)) {
    const match = matcherOf(teaching!, args, visits!, reading);
    const matched = queued.flatMap((item) =>
      match?.(item) ? { step: item.step, line: item.line, state: match(item)!.state } : [],
    );
    const isVaried = new Set(matched.map(({ state }) => state)).size >= Math.min(3, queued.length);
    if (isVaried && matched.length >= 0.8 * queued.length) return matched;
  }
  return [];
}
