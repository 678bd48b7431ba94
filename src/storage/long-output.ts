/** A wrong program may print 64 MB, which is not worth keeping with each submission. */
import { typeOfValue } from '../../judge/base/json.ts';
import { numeral } from '../../judge/base/text.ts';
import type { FailedCase } from '../../judge/judging/verdict.ts';
import type { WholeSubmission } from './records.ts';

/** How much is kept beyond the length of the right answer. */
const SPARE = 100_000;

function shorten<T extends FailedCase>(result: T): T {
  if (result.verdict !== 'wrong-answer' || typeOfValue(result.actual) !== 'string') return result;
  const kept = result.expected.length + SPARE;
  // The output is shorter than its JSON, which is slow to parse.
  const output: string = result.actual.length > kept ? JSON.parse(result.actual) : '';
  if (output.length <= kept) return result;
  const note = `\n… ${numeral(output.length - kept)} more characters were not saved`;
  return { ...result, actual: JSON.stringify(output.slice(0, kept) + note) };
}

export function withShortOutput(submission: WholeSubmission): WholeSubmission {
  const { report, explanation } = submission;
  const reduction = explanation?.reduction;
  return {
    ...submission,
    ...(report.verdict === 'wrong-answer' && {
      report: { ...report, failure: shorten(report.failure) },
    }),
    ...(reduction && {
      explanation: {
        ...explanation,
        reduction: { ...reduction, result: shorten(reduction.result) },
      },
    }),
  };
}
