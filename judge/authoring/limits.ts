/** A problem's limit is chosen for the default language. The others' are measured from it. */
import groupBy from 'lodash/groupBy.js';
import maxBy from 'lodash/maxBy.js';
import { largest } from '../base/sequences.ts';
import { type Judge, judgeSuite, withGasLimit } from '../judging/judge.ts';
import type { Costs } from '../judging/verdict.ts';
import {
  DEFAULT_LANGUAGE,
  type Language,
  LANGUAGES,
  type Solution,
} from '../languages/language.ts';
import { shownFor } from '../languages/shown.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import type { Spec } from '../problem/spec.ts';

/** Two reference solutions further apart than this differ in style, and not only in their engines. */
const RATIOS = { least: 0.5, most: 4 };

/** An endless program must not keep anyone waiting longer than this takes. */
const CEILING = 3e10;

export const heaviestOf = ({ gas, loadGas }: Costs): number => largest(gas) + loadGas;

export const hasOwnLimit = (spec: Spec, language: Language): boolean =>
  language !== DEFAULT_LANGUAGE &&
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

/** Gives a language the same room above its reference solution's heaviest case as there is above `usual`. */
export async function deriveGasLimit(
  judge: Judge,
  suite: SuiteCase[],
  language: Language,
  usual: number,
): Promise<number> {
  const { spec, teaching } = judge.problem;
  const chosen = teaching?.gasLimits?.[language];
  if (chosen) return chosen;
  const { usualGasLimit } = LANGUAGES[language];
  if (usualGasLimit) return limitBetween(judge, suite, language, usualGasLimit);
  const [reference] = shownFor(spec, language);
  const { costs } = await judgeSuite(withGasLimit(judge, CEILING), reference, suite);
  const ratio = Math.min(RATIOS.most, Math.max(RATIOS.least, heaviestOf(costs) / usual));
  return Number(Math.min(Math.max(CEILING, spec.gasLimit), ratio * spec.gasLimit).toPrecision(2));
}
