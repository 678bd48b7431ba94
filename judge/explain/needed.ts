/** After a time-out: how the program's time grows, against what the limits need. */
import maxBy from 'lodash/maxBy.js';
import minBy from 'lodash/minBy.js';
import type { JsonText } from '../base/json.ts';
import { type Judge, withGasLimit } from '../judging/judge.ts';
import type { FailedCase } from '../judging/verdict.ts';
import { gasLimitOf, languageOfProgram } from '../languages/language.ts';
import { shownFor } from '../languages/shown.ts';
import { boundsIn, type Order, orderOf, rankOf } from '../problem/scaling.ts';
import type { Program } from '../wasm/job.ts';
import { betterThan } from './complexity/best.ts';
import type { Range } from './complexity/complexity.ts';
import { measureTime } from './complexity/ladder.ts';
import { tellRange } from './complexity/tell.ts';

/** A program that has timed out may never end on the smallest input either. */
const GAS = 1e9;

/** The classes from one power of n to the next. */
const ONE_POWER = rankOf('n²') - rankOf('n');

export interface Shortfall {
  text: string;
  /** Towards an approach that is fast enough. Markdown. */
  hint?: string;
  /** The largest input that was measured. */
  args: JsonText;
}

/** A logarithm alone seldom decides. */
function isWellAbove(order: Order, other: Order): boolean {
  const gap = rankOf(order) - rankOf(other);
  return gap > 1 || (gap === 1 && !order.endsWith('log n'));
}

const named = (order: Order): string => (order === '1' ? 'constant time' : order);

/** `passing` are the classes of the shown solutions that are fast enough. */
export function tellShortfall(range: Range, passing: Order[]): string | undefined {
  const [best, enough] = [minBy(passing, rankOf), maxBy(passing, rankOf)];
  if (!best || !enough || !isWellAbove(range[0], best)) return undefined;
  const time = `Your time ${tellRange(range)}`;
  if (!isWellAbove(range[0], enough))
    return `${time}. These limits let ${enough} pass only with little work at each step, and ${named(best)} is possible.`;
  // Across a wider gap, a class in between might pass as well.
  return rankOf(range[0]) - rankOf(enough) <= ONE_POWER
    ? `${time}; these limits need about ${named(enough)}.`
    : `${time}; ${named(enough)} is enough for these limits.`;
}

/** Nothing if the problem has no inputs by size, or growth on them does not account for the failure. */
export async function shortfallOf(
  judge: Judge,
  program: Program,
  failure: FailedCase,
): Promise<Shortfall | undefined> {
  const { spec, scaling } = judge.problem;
  if (scaling?.kind !== 'growing') return undefined;
  const language = languageOfProgram(program);
  const passing = shownFor(spec, language)
    .filter(({ tooSlow }) => !tooSlow)
    .map(({ id }) => orderOf(boundsIn(scaling.solutions[id], language).time));
  const limit = Math.min(gasLimitOf(spec, language), GAS + failure.loadGas);
  const { range, ladders } = await measureTime(withGasLimit(judge, limit), program, scaling);
  const [text, top] = [range && tellShortfall(range, passing), ladders[0].rungs.at(-1)];
  if (!range || !text || !top) return undefined;
  if (range[0] !== 'exponential' && 2 * failure.args.length < top.args.length) return undefined;
  return {
    text: `${text} Here n is ${scaling.n}.`,
    hint: betterThan(range[0], scaling, spec)?.hint,
    args: top.args,
  };
}
