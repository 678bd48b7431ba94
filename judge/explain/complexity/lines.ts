/** The lines that hold a program's cost, from profiles at two sizes. */
import { sum } from '../../base/sequences.ts';
import type { Judge } from '../../judging/judge.ts';
import type { Solution } from '../../languages/language.ts';
import { openDebugSession } from '../bugs/find.ts';
import { lineCosts, recorderOf } from '../bugs/observe.ts';
import type { Ladder, Rung } from './ladder.ts';

type Kind = 'profile' | 'timeline';

/** Recording is tens of times slower, so it is done on runs that cost no more than this, on inputs no longer. */
const AFFORDABLE = { profile: { gas: 6e6, text: 3e4 }, timeline: { gas: 3e6, text: 3e3 } };

const RECORDING_GAS = 1e9;
const MOST_LINES = 3;

/** Of the cost at the largest size: what the lines should hold together, and the least that one does. */
const SHARE = { together: 0.7, each: 0.1, worthNaming: 0.4 };

/** Nothing for a program that is too large to record. */
export async function openRecorder(judge: Judge, solution: Solution) {
  const session = await openDebugSession(judge, solution);
  const record = recorderOf(session, session.program);
  if (!record) return undefined;
  return {
    hasCode: session.workbench.hasCode,
    record: ({ args }: Rung, kind: Kind) => record(args, { kind }, RECORDING_GAS),
  };
}

export type Opened = NonNullable<Awaited<ReturnType<typeof openRecorder>>>;

export type Recorder = Opened['record'];

/** The largest that can be afforded. */
export const rungsToRecord = ({ rungs }: Ladder, count: number, kind: Kind): Rung[] =>
  rungs
    .filter(({ gas, args }) => gas <= AFFORDABLE[kind].gas && args.length <= AFFORDABLE[kind].text)
    .slice(-count);

/** What each line costs at two sizes, the second of which is `n`. `starts` counts its outermost statement's runs. */
export async function profilesOf({ record }: Opened, ladder: Ladder) {
  const rungs = rungsToRecord(ladder, 2, 'profile');
  if (rungs.length < 2) return undefined;
  const runs = await Promise.all(rungs.map((rung) => record(rung, 'profile')));
  if (runs.some(({ ending }) => ending.kind !== 'returned')) return undefined;
  const [before, after] = runs.map((run) => {
    const { hits } = run.recording!.profile!;
    const startsOf = (line: number) =>
      Math.min(...hits.filter((_, site) => run.sites[site].line === line));
    return lineCosts(run).map((one) => ({ ...one, starts: startsOf(one.line) }));
  });
  return { before, after, n: rungs[1].n };
}

export interface CostlyLines {
  /** Most first. */
  lines: number[];
  /** Their share of the gas, at size `n`. */
  share: number;
  n: number;
  /** They grow faster than the rest. */
  isRising: boolean;
}

/** Each line's cost is carried on to the largest size, so that one that is cheap but grows fastest is not missed. */
export async function costlyLines(
  opened: Opened,
  ladder: Ladder,
): Promise<CostlyLines | undefined> {
  const profiles = await profilesOf(opened, ladder);
  if (!profiles) return undefined;
  const { before, after, n } = profiles;
  const top = ladder.rungs.at(-1)!;
  const doublings = Math.log2(top.n / n);
  const lines = after.map(({ line, gas }) => {
    const earlier = before.find((one) => one.line === line)?.gas;
    // A line that has only begun to run would seem to grow without bound.
    const later = Math.min(earlier ? gas * (gas / earlier) ** doublings : gas, 100 * top.gas);
    return { line, gas, later };
  });
  const [total, laterTotal] = [
    sum(lines.map(({ gas }) => gas)),
    sum(lines.map(({ later }) => later)),
  ];

  const chosen: typeof lines = [];
  const held = () => sum(chosen.map(({ later }) => later)) / laterTotal;
  for (const one of lines
    .filter(({ line }) => opened.hasCode(line))
    .sort((a, b) => b.later - a.later)) {
    if (
      chosen.length < MOST_LINES &&
      held() < SHARE.together &&
      one.later > SHARE.each * laterTotal
    )
      chosen.push(one);
  }
  if (!(held() >= SHARE.worthNaming)) return undefined;
  const share = sum(chosen.map(({ gas }) => gas)) / total;
  return {
    lines: chosen.map(({ line }) => line),
    share,
    n,
    isRising: held() > 1.25 * share,
  };
}
