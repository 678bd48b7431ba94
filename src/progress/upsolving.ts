/** What contests have left to solve. The queue is not stored: it follows from what was submitted since. */
import type { Contest, Mark, Submission } from '../storage/records.ts';
import { cutOff } from './session.ts';

/** A mark in this set takes a problem out of the queue, until another contest leaves it unsolved. */
export const NOT_UPSOLVING = 'not-upsolving';

export interface ToUpsolve {
  problemId: string;
  /** The latest that left it unsolved. */
  contest: Contest;
}

/** The latest contest's come first. A solve from before a contest does not take a problem out. */
export function upsolvingQueue(
  contests: Contest[],
  submissions: Submission[],
  marks: Mark[],
  now: number,
): ToUpsolve[] {
  const settled = [
    ...submissions.filter(({ verdict }) => verdict === 'accepted'),
    ...marks
      .filter(({ set }) => set === NOT_UPSOLVING)
      .map(({ problemId, updatedAt }) => ({ problemId, at: updatedAt })),
  ];
  const settledAt = new Map(
    settled.sort((a, b) => a.at - b.at).map(({ problemId, at }) => [problemId, at]),
  );
  return contests
    .filter((contest) => cutOff(contest) <= now)
    .sort((a, b) => b.startedAt - a.startedAt)
    .flatMap((contest) => contest.problems.map(({ id }) => ({ problemId: id, contest })))
    .filter(({ problemId, contest }) => (settledAt.get(problemId) ?? 0) < contest.startedAt)
    .filter((one, at, all) => at === all.findIndex(({ problemId }) => problemId === one.problemId));
}
