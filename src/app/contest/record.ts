/** All that changes a contest. Each change only adds, so that tabs and devices merge. */
import type { Outcome } from '../../progress/session.ts';
import { newId } from '../../storage/database.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import type { Contest } from '../../storage/records.ts';
import { contests, isRunning, LATEST_CONTEST, runningContest } from './contests.svelte.ts';

export function updateContest(contest: Contest, changes: Partial<Contest>): void {
  Object.assign(contest, changes);
  if (isRunning(contest) || readLocal<Contest>(LATEST_CONTEST)?.id === contest.id)
    writeLocal(LATEST_CONTEST, contest);
  contests.store(contest);
}

/** One that is running goes on instead. */
export function startContest(title: string, problems: Contest['problems'], minutes: number): void {
  if (runningContest()) return;
  const startedAt = Date.now();
  const contest = contests.learn({
    id: newId(),
    kind: 'contest',
    title,
    problems: problems.map(({ id, title }) => ({ id, title })),
    startedAt,
    deadline: startedAt + minutes * 60_000,
    submits: [],
    visits: [],
  });
  updateContest(contest, {});
}

/** Without a problem, the user has left. */
export function recordVisit(contest: Contest, problemId?: string): void {
  const last = contest.visits.at(-1);
  if (!isRunning(contest) || last?.problemId === problemId) return;
  const at = Math.max(Date.now(), (last?.at ?? 0) + 1);
  updateContest(contest, { visits: [...contest.visits, { at, problemId }] });
}

export function recordSubmit(contest: Contest, { sentAt, submission }: Outcome): void {
  if (!submission) return;
  const { id: submissionId, problemId, verdict, passed, samplesOnly } = submission;
  // A copy of a tab sends again what the first had on its way.
  if (contest.submits.some((one) => one.sentAt === sentAt && one.problemId === problemId)) return;
  const submit = { problemId, sentAt, submissionId, verdict, passed, samplesOnly };
  updateContest(contest, { submits: [...contest.submits, submit] });
}
