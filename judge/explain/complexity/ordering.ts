/** A built-in sort or heap costs so little beside the code around it that its logarithm hardly shows. A profile finds it. */
import { sum } from '../../base/sequences.ts';
import type { Judge } from '../../judging/judge.ts';
import type { Solution } from '../../languages/language.ts';
import { compile } from '../../languages/programs.ts';
import { runtimeFor } from '../../languages/runtimes.ts';
import { ORDERS, rankOf } from '../../problem/scaling.ts';
import { bestOf } from './best.ts';
import { powerIn } from './fit.ts';
import {
  type Ladder,
  type Measurement,
  measurementOf,
  measureTime,
  rangeOf,
  type Sizes,
} from './ladder.ts';
import { type Opened, openRecorder, profilesOf } from './lines.ts';

/** Of the gas. */
const LEAST_SHARE = 0.02;

/** A line that starts no more often than this runs once for the whole input. */
const FEW_STARTS = 4;

/** A line that grows by this much of a power of 2 at a doubling grows with the whole. */
const NEARLY = 0.85;

export interface Growth extends Measurement {
  /** It sorts about as many items as there are units of work, though no logarithm showed. */
  unseenSort?: number;
}

/** The line on which a good part of the work is put in order. */
async function orderingOn(
  opened: Opened,
  { source, language }: Solution,
  ladder: Ladder,
  power: number,
) {
  const { sorts, searches, sortedLoops } = runtimeFor(language).ordering;
  const { before = [], after = [] } = (await profilesOf(opened, ladder)) ?? {};
  const total = sum(after.map(({ gas }) => gas));
  const lines = source.split('\n');
  return after.flatMap(({ line, lastLine, gas, starts }) => {
    const earlier = before.find((one) => one.line === line);
    if (!earlier || gas < LEAST_SHARE * total || gas < NEARLY * 2 ** power * earlier.gas) return [];
    const code = lines.slice(line - 1, lastLine).join('\n');
    // Otherwise it sorts many small things, such as the letters of each word.
    const isGrowing =
      starts <= FEW_STARTS ||
      gas / starts > (NEARLY * 2 * earlier.gas) / earlier.starts ||
      sortedLoops?.test(code);
    if (sorts.test(code) && isGrowing) return { line, isSort: true };
    return searches.test(code) ? { line, isSort: false } : [];
  })[0];
}

/** As `measureTime`, with a second look where a logarithm is absent or in doubt. */
export async function measureGrowth(
  judge: Judge,
  solution: Solution,
  sizes: Sizes,
): Promise<Growth> {
  const program = await compile(solution, judge.problem.spec.calling, judge);
  const measurement = await measureTime(judge, program, sizes);
  const { range, ladders } = measurement;
  const power = range ? powerIn(range[0]) : 0;
  if (!range || power === 0 || powerIn(ORDERS[rankOf(range[0]) - 1]) === power) return measurement;

  const [plain, log] = [range[0], ORDERS[rankOf(range[0]) + 1]];
  const { scaling } = judge.problem;
  // Where nobody knows how to do without a logarithm, a faint one is believed too.
  const isExpected =
    scaling?.kind === 'growing' && bestOf(scaling, solution.language).known === log;
  const { sorts, searches } = runtimeFor(solution.language).ordering;
  const mayOrder = sorts.test(solution.source) || searches.test(solution.source);
  const opened = mayOrder && (await openRecorder(judge, solution));
  let sort: number | undefined;
  for (const ladder of ladders.filter((one) => one.range?.[0] === plain)) {
    const ordering = opened ? await orderingOn(opened, solution, ladder, power) : undefined;
    if (ordering || isExpected) ladder.range = rangeOf(ladder, sizes, program, true);
    if (ordering?.isSort) sort = ordering.line;
  }
  const again = measurementOf(ladders);
  // Equal or ordered items are sorted in linear time, and other inputs may not be.
  return sort && again.range![1] === plain
    ? { ...again, range: [plain, log], unseenSort: sort }
    : again;
}
