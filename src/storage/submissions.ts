import { largest } from '../../judge/base/sequences.ts';
import type { Complexity } from '../../judge/explain/complexity/complexity.ts';
import type { Explanation } from '../../judge/explain/explanation.ts';
import { LANGUAGES, type Solution } from '../../judge/languages/language.ts';
import type { Spec } from '../../judge/problem/spec.ts';
import { db, newId } from './database.ts';
import type { Submission, SubmissionDetail, WholeSubmission } from './records.ts';

export const newSubmission = (
  problem: Spec,
  solution: Solution,
  report: SubmissionDetail['report'],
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
  suiteHash: problem.suiteHash,
  engine: LANGUAGES[solution.language].engine,
  samplesOnly: problem.own?.isSamplesOnly,
  report,
});

export const withExplanation = (
  submission: WholeSubmission,
  explanation: Explanation,
): WholeSubmission => ({
  ...submission,
  explanation,
  isExplained: true,
  mistake: explanation.diagnosis?.id,
});

export function withComplexity(
  submission: WholeSubmission,
  complexity: Complexity,
): WholeSubmission {
  const { time, best, optimal, isSlower, range } = complexity;
  const growth = { time, best, optimal, isSlower, range };
  return { ...submission, complexity, isExplained: true, growth };
}

const split = ({ source, report, explanation, complexity, ...summary }: WholeSubmission) => ({
  summary,
  detail: { id: summary.id, source, report, explanation, complexity },
});

export function saveSubmissions(submissions: WholeSubmission[]): Promise<void> {
  const parts = submissions.map(split);
  return db.transaction('rw', db.submissions, db.submissionDetails, db.histories, async () => {
    await db.submissions.bulkPut(parts.map(({ summary }) => summary));
    await db.submissionDetails.bulkPut(parts.map(({ detail }) => detail));
    for (const problemId of new Set(submissions.map(({ problemId }) => problemId))) {
      await db.histories.put({ problemId, text: JSON.stringify(await submissionsOf(problemId)) });
    }
  });
}

export const allSubmissions = async (): Promise<Submission[]> =>
  (await db.histories.toArray()).flatMap(({ text }) => JSON.parse(text));

/** Newest first. */
export const submissionsOf = async (problemId: string): Promise<Submission[]> =>
  (await db.submissions.where({ problemId }).toArray()).sort((a, b) => b.at - a.at);

export const withDetail = async (summary: Submission): Promise<WholeSubmission> => ({
  ...summary,
  ...(await db.submissionDetails.get(summary.id))!,
});
