/**
 * A problem's limit is chosen for the default language, and the others' are measured from it. With large
 * cases, each language's is measured by itself, and so is how many of them it can wait for.
 */
import groupBy from 'lodash/groupBy.js';
import maxBy from 'lodash/maxBy.js';
import { DEFAULT_GAS_LIMIT, GAS_PER_SECOND } from '../base/limits.ts';
import { largest } from '../base/sequences.ts';
import { type Judge, judgeSuite, withGasLimit, withLarge } from '../judging/judge.ts';
import { WAIT_SECONDS } from '../judging/left-out.ts';
import type { Costs } from '../judging/verdict.ts';
import {
  DEFAULT_LANGUAGE,
  type Language,
  LANGUAGES,
  type Solution,
} from '../languages/language.ts';
import { shownFor } from '../languages/shown.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';

/** Two reference solutions further apart than this differ in style, and not only in their engines. */
const RATIOS = { least: 0.5, most: 4 };

/** An endless program must not keep anyone waiting longer than this takes. */
const CEILING = 3e10;

export const heaviestOf = ({ gas, loadGas }: Costs): number => largest(gas) + loadGas;

/** The reference solution passes each case with this factor to spare, so that a clumsier one does too. */
export const REFERENCE_MARGIN = 4;

const WAIT_GAS = WAIT_SECONDS * GAS_PER_SECOND;

interface Limits {
  gasLimit: number;
  /** The names of the large cases that the language is not run on. */
  leftOut: string[];
}

export const hasOwnLimit = ({ spec, oracle }: Problem, language: Language): boolean =>
  (language !== DEFAULT_LANGUAGE || !!oracle.large?.length) &&
  LANGUAGES[language].shownIn === language &&
  shownFor(spec, language).length > 0;

/** The least room above the reference solution's heaviest case, and below that of a solution that is ruled out. */
const ROOM = { above: 8, below: 3 };

/** Where the room below allows, a limit is at least this. However cheap the reference solution, a clumsy one must pass. */
const FLOOR = 5e8;

/** Of each group, the longest case and the one that is most work. A slow program takes too long on all. */
function hardestOf(suite: SuiteCase[]): SuiteCase[] {
  const groups = Object.values(groupBy(suite, 'group'));
  const picks = groups.flatMap((cases) => [maxBy(cases, 'args.length')!, maxBy(cases, 'work')!]);
  return [...new Set(picks)].reverse();
}

/** The usual limit, unless a solution that is ruled out comes near it. Then it lies midway between the two, by ratio. */
async function limitBetween(
  judge: Judge,
  suite: SuiteCase[],
  language: Language,
  usual: number,
): Promise<number> {
  async function heaviest(solution: Solution, cases: SuiteCase[], most: number): Promise<number> {
    const { verdict, costs } = await judgeSuite(withGasLimit(judge, most), solution, cases);
    return verdict === 'accepted' ? heaviestOf(costs) : Infinity;
  }
  const [reference, ...others] = shownFor(judge.problem.spec, language);
  const needed = Math.min(CEILING, await heaviest(reference, suite, CEILING));
  let limit = Math.max(usual, ROOM.above * needed);
  for (const solution of others.filter(({ tooSlow }) => tooSlow)) {
    const slow = await heaviest(solution, hardestOf(suite), ROOM.below * limit);
    limit = Math.min(limit, Math.max(Math.min(FLOOR, slow / ROOM.below), Math.sqrt(needed * slow)));
  }
  return Number(limit.toPrecision(2));
}

/** Runs the reference solution on the large cases in turn, for as long as anyone would wait. The first always counts. */
async function limitsOnLarge(
  judge: Judge,
  suite: SuiteCase[],
  language: Language,
): Promise<Limits> {
  const { spec, oracle } = judge.problem;
  const [reference] = shownFor(spec, language);
  const patient = withGasLimit(judge, WAIT_GAS);
  const leftOut = [...oracle.large!];
  const held = await judgeSuite(withLarge(patient, []), reference, suite);
  let [spent, needed] = [held.gas, heaviestOf(held.costs)];
  for (const [at, large] of oracle.large!.entries()) {
    const { gas } = await judgeSuite(withLarge(patient, [large]), reference, []);
    if ((spent += gas) > WAIT_GAS && at > 0) break;
    needed = Math.max(needed, gas);
    leftOut.shift();
  }
  // Rounding to two digits takes off less than a twentieth.
  const gasLimit = Math.max(DEFAULT_GAS_LIMIT, 1.05 * REFERENCE_MARGIN * needed);
  return { gasLimit: Number(gasLimit.toPrecision(2)), leftOut: leftOut.map(({ group }) => group) };
}

/** `usual` is the gas of the default language's heaviest case. */
export async function deriveLimits(
  judge: Judge,
  suite: SuiteCase[],
  language: Language,
  usual: number,
): Promise<Limits> {
  const { oracle, teaching } = judge.problem;
  const chosen = teaching?.gasLimits?.[language];
  const { usualGasLimit } = LANGUAGES[language];
  if (oracle.large?.length && !usualGasLimit) {
    const { gasLimit, leftOut } = await limitsOnLarge(judge, suite, language);
    return { gasLimit: chosen ?? gasLimit, leftOut };
  }
  const gasLimit =
    chosen ??
    (await (usualGasLimit
      ? limitBetween(judge, suite, language, usualGasLimit)
      : limitInProportion(judge, suite, language, usual)));
  return { gasLimit, leftOut: [] };
}

/** Gives a language the same room above its reference solution's heaviest case as there is above `usual`. */
async function limitInProportion(
  judge: Judge,
  suite: SuiteCase[],
  language: Language,
  usual: number,
): Promise<number> {
  const { spec } = judge.problem;
  const [reference] = shownFor(spec, language);
  const { costs } = await judgeSuite(withGasLimit(judge, CEILING), reference, suite);
  const ratio = Math.min(RATIOS.most, Math.max(RATIOS.least, heaviestOf(costs) / usual));
  return Number(Math.min(Math.max(CEILING, spec.gasLimit), ratio * spec.gasLimit).toPrecision(2));
}
