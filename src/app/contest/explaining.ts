import { Refusal } from '../../../judge/base/fault.ts';
import { failedCaseOf } from '../../../judge/judging/verdict.ts';
import { db } from '../../storage/database.ts';
import type { WholeSubmission } from '../../storage/records.ts';
import { withDetail, withExplanation } from '../../storage/submissions.ts';
import { ask } from '../judging/client.ts';
import { whenOpen } from '../state/storage-health.svelte.ts';
import { save, withLargeCase } from '../workspace/send.ts';

export const loadSubmission = (id: string): Promise<WholeSubmission> =>
  whenOpen(async () => {
    const summary = await db.submissions.get(id);
    if (!summary) throw new Refusal('This submission is not in this browser.');
    return withDetail(summary);
  });

async function explain(stored: WholeSubmission, signal: AbortSignal): Promise<WholeSubmission> {
  const submission = stored.report.largeCase ? await withLargeCase(stored, signal) : stored;
  const { problemId, source, language, report } = submission;
  const explained = withExplanation(
    submission,
    await ask('explain', { problemId, signal }, { source, language }, failedCaseOf(report)!),
  );
  await save(explained);
  return explained;
}

let last: Promise<unknown> = Promise.resolve();

/** Works out and stores the explanation that a contest held back. They take turns, so that the first comes soon. */
export async function explained(
  stored: WholeSubmission,
  signal: AbortSignal,
): Promise<WholeSubmission> {
  if (stored.explanation || !failedCaseOf(stored.report)) return stored;
  const turn = last.then(() => explain(stored, signal));
  last = Promise.allSettled([turn]);
  return turn;
}
