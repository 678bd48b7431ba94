/** Profiles the first part of a run that shows why the program is slow. */
import type { JsonText } from '../../base/json.ts';
import { sum } from '../../base/sequences.ts';
import { judgeCases } from '../../judging/judge.ts';
import type { Ending } from '../../wasm/job.ts';
import type { Shortfall } from '../needed.ts';
import type { DebugSession } from './finding.ts';
import { type LineCost, lineCosts, recorderOf } from './observe.ts';
import { referenceGasOn } from './survey.ts';

/** Only the first part of a run is looked at: more of it, if it takes long to reach the slow part. */
export const PROFILED = { usual: 1.5e9, long: 5e9 };

/** Recording is up to this many times slower than running, and more where it takes a build of its own. */
const RECORDING_FACTOR = { interpreted: 20, compiled: 100 };

const STAND_IN = { smallerBy: 8, tries: 4, factor: 10, leastGas: 1e7 };

export interface Profile {
  args: JsonText;
  /** The gas that it was given. */
  limit: number;
  ending: Ending;
  costs: LineCost[];
  total: number;
  /** How often the statement on a line began. A callback on that line runs more often. */
  runsOf(line: number): number;
  /** It may have ended before the slow part, so that a loop which merely leads in it is no suspect. */
  isEarly: boolean;
  /** What the reference solution needs for the case that failed. */
  reference: number;
}

/** A shorter case on which the program is far costlier than the reference solution. */
async function standIn(session: DebugSession): Promise<JsonText | undefined> {
  const { program, failure, suite } = session;
  const longest = suite
    .filter(({ args }) => args.length < failure.args.length / STAND_IN.smallerBy)
    .sort((a, b) => b.args.length - a.args.length)
    .slice(0, STAND_IN.tries);
  const costs = await referenceGasOn(session, longest);
  const cases = longest.map((item, at) => ({ ...item, reference: costs[at] }));
  const judged = judgeCases(session, program, cases, { gasLimit: PROFILED.usual, lead: 1 });
  for await (const { args, gas, reference } of judged)
    if (gas > Math.max(STAND_IN.factor * reference, STAND_IN.leastGas)) return args;
}

/** The first part of a run on a long input may do nothing but read it. A shorter one then stands in. */
export async function profileOf(
  session: DebugSession,
  shortfall: () => Promise<Shortfall | undefined>,
): Promise<Profile | undefined> {
  const { program, failure, workbench } = session;
  const record = recorderOf(session, program);
  if (!record) return undefined;
  const [reference] = await referenceGasOn(session, [
    { args: failure.args, expected: failure.expected },
  ]);
  const factor = RECORDING_FACTOR[program.binaries ? 'compiled' : 'interpreted'];
  const isLong = failure.verdict === 'time-limit' && factor * reference > PROFILED.usual;
  const shorter = isLong ? ((await shortfall())?.args ?? (await standIn(session))) : undefined;
  const isEarly = isLong && !shorter;
  const [args, limit] = [shorter ?? failure.args, isEarly ? PROFILED.long : PROFILED.usual];
  const run = await record(args, { kind: 'profile' }, limit);
  const ran = lineCosts(run);
  // A run that ends at once may cost no more than recording it does.
  const total = Math.max(1, sum(ran.map(({ gas }) => gas)));
  const costs = ran.filter(({ line }) => workbench.hasCode(line));
  const hits = run.recording?.profile?.hits ?? [];
  const runsOf = (line: number) =>
    hits.find((count, site) => count && run.sites[site].line === line) ?? 1;
  return ran.length > 0
    ? { args, limit, ending: run.ending, costs, total, runsOf, isEarly, reference }
    : undefined;
}
