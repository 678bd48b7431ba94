/** Sorts many small cases into those that the program passes and those that it fails. */
import { showGas } from '../../base/text.ts';
import { judgeCases } from '../../judging/judge.ts';
import { spread } from '../../judging/spread.ts';
import { type CaseResult, type FailedCase, isFailed } from '../../judging/verdict.ts';
import { compile } from '../../languages/programs.ts';
import { shownFor } from '../../languages/shown.ts';
import type { Case, SizedCase } from '../../problem/oracle.ts';
import type { DebugSession } from './finding.ts';

export interface Survey {
  failing: FailedCase[];
  passing: CaseResult[];
  /** How many were cut off, or could not be judged. They count as neither. */
  undecided: number;
  /** What to call one: the first of a suite are taken whatever their size. */
  noun: string;
  /** After a time-out, a case also fails where it needs more than this, in words. */
  cutOffAt?: string;
}

const SMALL = { work: 4000, characters: 600, least: 100 };
const BUDGET = 2.5e9;
const CASE_GAS = { usual: 2e8, most: 2e9 };
const ENOUGH = { cases: 500, failing: 60 };
const SLOW = { cases: 300, factor: 40, spare: 1e6, plainGas: 5e6 };

export const isAboutCost = ({ verdict }: FailedCase): boolean =>
  verdict === 'time-limit' || verdict === 'memory-limit';

/** What the reference solution costs on each case, or 0 where there is none. */
export async function referenceGasOn(session: DebugSession, cases: Case[]): Promise<number[]> {
  const { spec } = session.problem;
  const [reference] = shownFor(spec, session.solution.language);
  if (!reference) return cases.map(() => 0);
  const costs = [];
  for await (const { gas } of judgeCases(
    session,
    await compile(reference, spec.calling, session, { isUnchecked: true }),
    cases,
  ))
    costs.push(gas);
  return costs;
}

/** A program that first fills a large table takes much gas on any case, however small. */
export function caseLimitAfter(failure: FailedCase): number {
  const isTelling = !isAboutCost(failure) && failure.args.length <= SMALL.characters;
  return isTelling && failure.gas <= CASE_GAS.most
    ? Math.max(CASE_GAS.usual, 2 * failure.gas)
    : CASE_GAS.usual;
}

export async function survey(session: DebugSession): Promise<Survey> {
  const { suite, program, failure } = session;
  const isSmall = ({ work, args }: SizedCase) =>
    work <= SMALL.work && args.length <= SMALL.characters;
  const small = suite.filter((item, index) => index < SMALL.least || isSmall(item));
  const noun = small.every(isSmall) ? 'small case' : 'case';
  const limit = caseLimitAfter(failure);
  let cases = spread(small).map(({ args, expected }) => ({ args, expected, callLimit: limit }));
  const found: Survey = { failing: [], passing: [], undecided: 0, noun };
  if (isAboutCost(failure)) {
    cases = cases.slice(0, SLOW.cases);
    const costs = await referenceGasOn(session, cases);
    cases = cases.flatMap((item, at) =>
      costs[at] > SLOW.plainGas
        ? []
        : { ...item, callLimit: SLOW.factor * (costs[at] || SLOW.spare) + SLOW.spare },
    );
    found.cutOffAt = costs.some(Boolean)
      ? `${SLOW.factor} times the reference solution’s gas`
      : `${showGas((SLOW.factor + 1) * SLOW.spare)} gas`;
  }

  let budget = BUDGET;
  for await (const { callLimit, ...result } of judgeCases(session, program, cases, { lead: 32 })) {
    const kept = { ...result, log: '' };
    if (kept.verdict === 'accepted') found.passing.push(kept);
    // Running into a lower limit says nothing about an answer.
    else if (isFailed(kept) && (found.cutOffAt || kept.verdict !== 'time-limit'))
      found.failing.push(kept);
    else found.undecided++;
    const { failing, passing } = found;
    const isEnough =
      failing.length >= ENOUGH.failing && failing.length + passing.length >= ENOUGH.cases;
    if (isEnough || (budget -= result.gas) < 0) break;
  }
  return found;
}
