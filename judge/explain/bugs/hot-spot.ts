/** Reads a profile as a tutor would: by the loop or the recursion that makes lines run so often. */
import maxBy from 'lodash/maxBy.js';
import { sum } from '../../base/sequences.ts';
import type { Loop, Region, Routine } from '../../languages/flow.ts';
import type { LineCost } from './observe.ts';

/** A loop over directions or neighbours has fewer turns than this for each of the loop around it. */
const LONG_LOOP = 12;

const MANY_CALLS = 50;

export interface HotRecursion {
  kind: 'recursion';
  routine: Routine;
  /** Its calls of itself that ran, busiest first. */
  lines: number[];
  share: number;
}

export interface HotLoop {
  kind: 'loop';
  loop: Loop;
  turns: number;
  /** The loop, or the recursive function, that starts it again and again. */
  outer?: Region;
  /** The functions with which it shares its gas. */
  callees: Routine[];
  /** The loop's head comes first. */
  lines: number[];
  share: number;
}

export type HotSpot = HotRecursion | HotLoop;

export const holds = ({ line, lastLine }: Pick<Region, 'line' | 'lastLine'>, at: number): boolean =>
  line <= at && at <= lastLine;

const isLoop = (region: Region): region is Loop => region.kind === 'loop';

const routineOf = (region?: Region): Region | undefined =>
  region?.kind === 'loop' ? routineOf(region.within) : region;

/** The counts that a profile gives for a source's loops and functions. */
export function countsOf(costs: LineCost[], regions: Region[]) {
  const regionAt = (line: number) => regions.findLast((region) => holds(region, line));
  const own = new Map<Region | undefined, LineCost[]>();
  for (const cost of costs) {
    const region = regionAt(cost.line);
    own.set(region, [...(own.get(region) ?? []), cost]);
  }
  const hitsAt = (line: number) =>
    maxBy(
      costs.filter((cost) => holds(cost, line)),
      (cost) => cost.line,
    )?.hits ?? 0;
  return {
    regionAt,
    own,
    hitsAt,
    /** Of a function, its calls. */
    turnsOf: (region?: Region) => Math.max(1, ...(own.get(region) ?? []).map(({ hits }) => hits)),
  };
}

type Counts = ReturnType<typeof countsOf>;

/** A region, and all that lead to it: the loops around it, and each function's busiest caller. */
function chainFrom(start: Region | undefined, { regionAt, hitsAt }: Counts): Region[] {
  const chain: Region[] = [];
  for (let region = start; region && !chain.includes(region);) {
    chain.push(region);
    const caller: number | undefined = isLoop(region)
      ? undefined
      : maxBy(region.calledAt.filter(hitsAt), hitsAt);
    region = isLoop(region) ? region.within : caller ? regionAt(caller) : undefined;
  }
  return chain;
}

/** A helper with one loop is a step of the nest that calls it. */
function leadOf(loops: Loop[]): Loop {
  const isInNest = (loop: Loop) =>
    loops.some((other) => other !== loop && routineOf(other) === routineOf(loop));
  return loops.find(isInNest) ?? loops[0];
}

/** Nothing if the gas goes to code that is in no loop and no recursion. */
export function hotSpotOf(costs: LineCost[], regions: Region[]): HotSpot | undefined {
  const counts = countsOf(costs, regions);
  const { own, hitsAt, turnsOf } = counts;
  const gasOf = (some: LineCost[]) => sum(some.map(({ gas }) => gas));
  const shareOf = (some: Region[]) =>
    gasOf(costs.filter(({ line }) => some.some((region) => holds(region, line)))) / gasOf(costs);
  const [hottest, itsLines = []] = maxBy([...own], ([, some]) => gasOf(some)) ?? [];
  const chain = chainFrom(hottest, counts);
  const calleesIn = (region: Region) =>
    chain.slice(0, chain.indexOf(region)).filter((inner) => inner.kind === 'routine');

  const routine = chain.find(
    (region): region is Routine =>
      !isLoop(region) && sum(region.recursesAt.map(hitsAt)) >= MANY_CALLS,
  );
  const around = chain.slice(0, routine && chain.indexOf(routine)).filter(isLoop);
  const firstLong = around.findIndex(
    (loop) =>
      turnsOf(loop) >= LONG_LOOP * turnsOf(loop.within) &&
      !routine?.recursesAt.some((line) => holds(loop, line)),
  );
  if (routine && firstLong < 0) {
    const lines = routine.recursesAt.filter(hitsAt).sort((a, b) => hitsAt(b) - hitsAt(a));
    return { kind: 'recursion', routine, lines, share: shareOf([routine, ...calleesIn(routine)]) };
  }

  const loops = around.slice(firstLong);
  if (loops.length === 0) return undefined;
  const loop = leadOf(loops);
  const outer = loops.at(loops.indexOf(loop) + 1) ?? routine;
  const callees = calleesIn(loop);
  const top = maxBy(itsLines, ({ gas }) => gas)!.line;
  const restart = outer?.kind === 'routine' ? maxBy(outer.recursesAt, hitsAt) : outer?.line;
  const lines = [
    ...new Set([loop.line, restart ?? loop.line, loop === loops[0] ? top : loops[0].line]),
  ];
  return {
    kind: 'loop',
    loop,
    turns: turnsOf(loop),
    outer,
    callees,
    lines,
    share: shareOf([loop, ...callees]),
  };
}
