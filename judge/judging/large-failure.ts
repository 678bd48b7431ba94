/** A failure on a large case is too large to store. It repeats exactly, so its case's name is enough. */
import { Refusal } from '../base/fault.ts';
import type { Solution } from '../languages/language.ts';
import type { Oracle } from '../problem/oracle.ts';
import { isNameIn, nameOf } from '../problem/suite.ts';
import { type Judge, run } from './judge.ts';
import { type Conclusion, type FailedCase, isFailed } from './verdict.ts';

/** The name of the case at which a run of many ended, if it did. */
export const lastCaseOf = (report: Conclusion): string | undefined =>
  report.verdict === 'accepted' || report.verdict === 'compile-error'
    ? undefined
    : nameOf({ group: report.group, args: report.failure.args });

/** That name, where it is a large case's. */
export function largeCaseOf({ large = [] }: Oracle, report: Conclusion): string | undefined {
  const name = large.length > 0 ? lastCaseOf(report) : undefined;
  return name && large.some(({ group }) => isNameIn(group, name)) ? name : undefined;
}

export async function failAgain(
  judge: Judge,
  solution: Solution,
  name: string,
): Promise<FailedCase> {
  const item = await judge.problem.oracle.large?.find(({ group }) => isNameIn(group, name))?.make();
  const cases = item && nameOf(item) === name ? [{ args: item.args, expected: item.expected }] : [];
  const report = cases.length > 0 ? await run(judge, solution, cases) : undefined;
  const failure = report && report.verdict !== 'compile-error' && report.cases.find(isFailed);
  if (failure) return failure;
  throw new Refusal(
    `This submission failed on the large case "${name}", which was too large to store. The tests or the engine have changed since, so that failure cannot be shown. Submit the code again.`,
  );
}
