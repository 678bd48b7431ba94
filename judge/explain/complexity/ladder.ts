/** Runs a program on a problem's families of inputs, at sizes that double, until its growth shows. */
import type { JsonText } from '../../base/json.ts';
import { createRandom } from '../../base/random.ts';
import type { Judge } from '../../judging/judge.ts';
import { gasLimitOf, languageOfProgram } from '../../languages/language.ts';
import { runtimeOf } from '../../languages/runtimes.ts';
import { type Growing, rankOf } from '../../problem/scaling.ts';
import type { Outcome, Program } from '../../wasm/job.ts';
import type { Point, Range } from './complexity.ts';
import { fit, isDecided, isExponential, isQuickening, steepest } from './fit.ts';
import { LEAST_POINTS } from './units.ts';

export type Sizes = Pick<Growing, 'least' | 'most' | 'reach' | 'families'>;

export interface Rung extends Point {
  args: JsonText;
  /** The characters of its input and its answer. */
  text: number;
}

export interface Ladder {
  family: string;
  rungs: Rung[];
  /** Nothing where too few runs finished. */
  range?: Range;
  /** The run that ended it, if one did not give an answer. */
  stop?: Point & { why: 'cut-off' | 'failed' };
}

export interface Measurement {
  /** Of the steepest family. Nothing if none had enough runs. */
  range?: Range;
  /** The one that decided comes first. */
  ladders: Ladder[];
}

/** A ladder ends at the first run past `gas` or `n`: the `usual` ones, or the `most` while it is in doubt. */
const EFFORT = { usual: { gas: 5e7, n: 16_000 }, most: { gas: 2.5e8, n: 60_000 } };

/** So many sizes are wanted, whatever the usual effort. */
const ENOUGH_RUNGS = 6;

/** A run may cost this many times the one before, which only exponential growth exceeds, within these bounds. */
const CUT_OFF = { factor: 48, least: 2e8, most: 3e9 };

/** They double, and end as near to the largest as a start from 4 to 7 allows. */
export function sizesOf({ least = 4, most, reach = most }: Omit<Sizes, 'families'>): number[] {
  const doublings = Math.max(0, Math.floor(Math.log2(reach / 4)));
  const start = Math.floor(reach / 2 ** doublings);
  return Array.from({ length: doublings + 1 }, (_, at) => start * 2 ** at).filter(
    (n) => n >= least,
  );
}

export const inputOf = ({ families }: Sizes, family: string, n: number): JsonText =>
  JSON.stringify(families[family](n, createRandom(`${family}/${n}`)));

export function runOnce(
  { problem, pool, signal }: Judge,
  program: Program,
  args: JsonText,
  callLimit?: number,
): Promise<Outcome> {
  const gasLimit = gasLimitOf(problem.spec, languageOfProgram(program));
  return pool.run({ program, args, gasLimit, callLimit }, signal);
}

/** Past the limits a right program may break, and is then no evidence. */
async function isRight({ problem: { oracle } }: Judge, args: JsonText, actual: JsonText) {
  return (await oracle.check(await oracle.solve!(args), actual)).kind === 'right';
}

function textDriftOf(rungs: Rung[]): number {
  const [before, last] = rungs.slice(-2);
  const growth = last.text / before.text;
  return Math.max(0, growth / 2 ** Math.round(Math.log2(growth)) - 1);
}

export function rangeOf(
  { rungs, stop }: Ladder,
  { most }: Sizes,
  program: Program,
  isOrdering?: boolean,
): Range | undefined {
  if (rungs.length === 0) return undefined;
  if (isExponential(rungs, stop?.why === 'cut-off' ? stop : undefined))
    return ['exponential', 'exponential'];
  const isText = program.calling.kind === 'stdio';
  const textDrift = isText && rungs.length > 1 ? textDriftOf(rungs) : 0;
  return fit(rungs, { most, textDrift, isOrdering, freeIntegers: runtimeOf(program).freeIntegers });
}

/** Adds the next size. False if there is none, or no use in one. */
async function climb(judge: Judge, program: Program, sizes: Sizes, ladder: Ladder) {
  const { family, rungs } = ladder;
  const n = sizesOf(sizes)[rungs.length];
  if (!n || ladder.stop || ladder.range?.[0] === 'exponential') return false;
  const args = inputOf(sizes, family, n);
  const allowed = rungs.length > 1 ? CUT_OFF.factor * rungs.at(-1)!.gas : Infinity;
  const callLimit =
    rungs.length > 0 ? Math.min(Math.max(allowed, CUT_OFF.least), CUT_OFF.most) : undefined;
  const { ending, gas, dialogue } = await runOnce(judge, program, args, callLimit);
  const hasAnswered =
    ending.kind === 'returned' &&
    (dialogue?.end.kind ?? 'accepted') === 'accepted' &&
    (n <= sizes.most || (await isRight(judge, args, ending.value)));
  if (hasAnswered) rungs.push({ n, gas, args, text: args.length + ending.value.length });
  else ladder.stop = { n, gas, why: ending.kind === 'out-of-gas' ? 'cut-off' : 'failed' };
  ladder.range = rangeOf(ladder, sizes, program);
  return hasAnswered;
}

/** Fixed costs do not count, as they say nothing of growth. */
function hasSpent({ rungs }: Ladder, effort: Point): boolean {
  const last = rungs.at(-1);
  return (
    rungs.length >= LEAST_POINTS && (last!.n > effort.n || last!.gas - rungs[0].gas > effort.gas)
  );
}

/** A cheap quadratic term may hide behind a costly linear one until late. */
function effortFor({ rungs, range }: Ladder): Point {
  if (rungs.length < ENOUGH_RUNGS || !range) return EFFORT.most;
  return rankOf(range[0]) < rankOf('n²') ? { ...EFFORT.usual, gas: EFFORT.most.gas } : EFFORT.usual;
}

const topOf = ({ range }: Ladder): number => (range ? rankOf(range[0]) + rankOf(range[1]) : -1);

const gasOf = ({ rungs }: Ladder): number => rungs.at(-1)?.gas ?? 0;

export function measurementOf(ladders: Ladder[]): Measurement {
  const ranges = ladders.flatMap(({ range }) => (range ? [range] : []));
  return {
    range: ranges.length > 0 ? steepest(ranges) : undefined,
    ladders: ladders.toSorted((a, b) => topOf(b) - topOf(a) || gasOf(b) - gasOf(a)),
  };
}

/** How the gas of any program grows. It need not be one that is fast enough to be accepted. */
export async function measureTime(
  judge: Judge,
  program: Program,
  sizes: Sizes,
): Promise<Measurement> {
  const ladders = Object.keys(sizes.families).map((family): Ladder => ({ family, rungs: [] }));
  const steady = runtimeOf(program).steadied?.(program) ?? program;
  const climbAll = (isWanted: (ladder: Ladder) => boolean) =>
    Promise.all(
      ladders.map(async (ladder) => {
        while (isWanted(ladder) && (await climb(judge, steady, sizes, ladder)));
      }),
    );

  await climbAll((ladder) => !hasSpent(ladder, effortFor(ladder)));
  const sure = rankOf(measurementOf(ladders).range?.[0] ?? '1');
  await climbAll(
    (ladder) =>
      !hasSpent(ladder, EFFORT.most) &&
      (!ladder.range ||
        isQuickening(ladder.rungs) ||
        (!isDecided(ladder.range) && rankOf(ladder.range[1]) > sure)),
  );
  return measurementOf(ladders);
}
