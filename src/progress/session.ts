/** The rules of a review or an interview: what counts, and when it is over. */
import type { Session, Submission } from '../storage/records.ts';

/** A press of Submit that reached a verdict. */
export interface Outcome {
  sentAt: number;
  accepted: boolean;
  /** Missing if one of the user's own cases failed first. */
  submission?: Submission;
}

type Clock = Pick<Session, 'deadline' | 'stoppedAt' | 'ended'>;

/** What is sent after this moment does not count. It holds for a contest too. */
export const cutOff = ({ deadline, stoppedAt, ended }: Clock): number =>
  Math.min(deadline ?? Infinity, stoppedAt ?? Infinity, ended?.at ?? Infinity);

/** A page that notices the deadline later than this was not being looked at. */
const LATE_MS = 5 * 60_000;

/** `hasWork` says that code was written or submitted in it. */
export function ending(
  session: Session,
  solved: boolean,
  now: number,
  hasWork: boolean,
): Partial<Session> {
  const at = Math.min(now, cutOff(session));
  const ranOut = !solved && at === session.deadline;
  if (ranOut && (!hasWork || now - at > LATE_MS))
    return { ended: { at, solved, isAbandoned: true } };
  return {
    ended: { at, solved },
    activeMs: session.deadline ? at - session.startedAt : session.activeMs,
  };
}

export const counts = (session: Session, { sentAt }: Outcome): boolean =>
  !session.ended && sentAt <= cutOff(session);

export function tally({ failures, furthest }: Session, { accepted, submission }: Outcome) {
  const cases = submission && { passed: submission.passed, total: submission.total };
  return {
    failures: failures + Number(!accepted),
    furthest: cases && cases.passed >= (furthest?.passed ?? 0) ? cases : furthest,
    solvedBy: accepted ? submission?.id : undefined,
  };
}

/** An interview that is solved ends with a question, and gives nothing away before the answer. */
export const asksComplexity = ({ kind, ended, solvedBy, stated }: Session): boolean =>
  kind === 'interview' && !!ended?.solved && !!solvedBy && !stated;

/** Of a session that is over. One that nobody came back to has no ending yet. */
export function showOutcome({ ended, deadline }: Session, isSamplesOnly = false): string {
  if (ended?.solved) return isSamplesOnly ? 'Samples passed' : 'Solved';
  return (ended?.at ?? deadline) === deadline ? 'Time ran out' : 'Not solved';
}
