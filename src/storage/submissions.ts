import type { Solution } from '../../judge/language.ts';
import type { Problem } from '../../judge/problem.ts';
import { largest } from '../../judge/sequences.ts';
import type { SubmitReport } from '../../judge/verdict.ts';
import { db, newId, type Submission, type SubmissionDetail } from './database.ts';

export type WholeSubmission = Submission & SubmissionDetail;

export const newSubmission = (
  problem: Problem,
  solution: Solution,
  report: SubmitReport,
): WholeSubmission => ({
  id: newId(),
  problemId: problem.id,
  at: Date.now(),
  source: solution.source,
  language: solution.language,
  verdict: report.verdict,
  passed: report.passed,
  total: report.total,
  gas: report.gas,
  memory: largest(report.costs.memory),
  suiteHash: problem.lock.hash,
  report,
});

export const splitSubmission = ({ source, report, explanation, ...summary }: WholeSubmission) => ({
  summary,
  detail: { id: summary.id, source, report, explanation },
});

export function saveSubmission(submission: WholeSubmission): Promise<void> {
  const { summary, detail } = splitSubmission(submission);
  return db.transaction('rw', db.submissions, db.submissionDetails, async () => {
    await db.submissions.put(summary);
    await db.submissionDetails.put(detail);
  });
}

/** Newest first. */
export const submissionsOf = async (problemId: string): Promise<Submission[]> =>
  (await db.submissions.where({ problemId }).toArray()).sort((a, b) => b.at - a.at);

export const withDetail = async (summary: Submission): Promise<WholeSubmission> => ({
  ...summary,
  ...(await db.submissionDetails.get(summary.id))!,
});
