/** A failure on a large case is too large to store. It repeats exactly, so its case's name is enough. */
import { Refusal } from '../base/fault.ts';
import type { Solution } from '../languages/language.ts';
import type { Oracle } from '../problem/oracle.ts';
import { nameOf } from '../problem/suite.ts';
import { AIMED_GROUP } from '../problem/verdicts.ts';
import { type Judge, run } from './judge.ts';
import { findCase } from './named-case.ts';
import { type Conclusion, type FailedCase, isFailed } from './verdict.ts';

/** The name of the case at which a run of many ended, if it did. */
export const lastCaseOf = (report: Conclusion): string | undefined =>
  report.verdict === 'accepted' || report.verdict === 'compile-error'
    ? undefined
    : nameOf({ group: report.group, args: report.failure.args });

/** Of a case's input and answer. A package holds its longest tests in the suite with the rest. */
const LONGEST_STORED = 1_000_000;

/** That name, where it is a large case's. */
export function largeCaseOf({ large = [] }: Oracle, report: Conclusion): string | undefined {
  if (report.verdict === 'accepted' || report.verdict === 'compile-error') return undefined;
  const { group, failure } = report;
  // An aimed case is in no suite, so its name would not bring it back.
  const isLong =
    group !== AIMED_GROUP && failure.args.length + failure.expected.length > LONGEST_STORED;
  return isLong || large.some((one) => one.group === group) ? lastCaseOf(report) : undefined;
}

export async function failAgain(
  judge: Judge,
  solution: Solution,
  name: string,
): Promise<FailedCase> {
  const item = await findCase(judge.problem.oracle, name);
  const cases = item ? [{ args: item.args, expected: item.expected }] : [];
  const report = cases.length > 0 ? await run(judge, solution, cases) : undefined;
  const failure = report && report.verdict !== 'compile-error' && report.cases.find(isFailed);
  if (failure) return failure;
  throw new Refusal(
    `This submission failed on the large case "${name}", which was too large to store. The tests or the engine have changed since, so that failure cannot be shown. Submit the code again.`,
  );
}
