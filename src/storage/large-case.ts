/** A large case has megabytes, which every failed submission would store again. */
import { actualOf, type FailedCase, failedCaseOf } from '../../judge/judging/verdict.ts';
import type { WholeSubmission } from './records.ts';

/** An explanation that holds more than this has most of the case in it. It can be asked for again. */
const LONGEST_EXPLANATION = 200_000;

export const withFailure = (submission: WholeSubmission, failure: FailedCase): WholeSubmission => ({
  ...submission,
  report: { ...submission.report, verdict: failure.verdict, failure } as WholeSubmission['report'],
});

export function withoutLargeCase(submission: WholeSubmission): WholeSubmission {
  const { report, explanation } = submission;
  const failure = failedCaseOf(report);
  if (!failure || !report.largeCase) return submission;
  const blank = { ...failure, args: '[]', expected: 'null' };
  if (blank.verdict === 'wrong-answer') blank.actual = 'null';
  const reduced = explanation?.reduction?.result;
  // Its texts are looked at first, since megabytes are slow to encode.
  const isLong =
    [reduced?.args, reduced?.expected, reduced && actualOf(reduced)].some(
      (text = '') => text.length > LONGEST_EXPLANATION,
    ) || JSON.stringify(explanation ?? {}).length > LONGEST_EXPLANATION;
  return {
    ...withFailure(submission, blank),
    ...(isLong && { explanation: undefined, isExplained: undefined }),
  };
}
