/** The rules of a review or an interview: what counts, and when it is over. */
import type { Sitting } from '../storage/records.ts';

/** A press of Submit that reached a verdict. */
export interface Outcome {
  sentAt: number;
  accepted: boolean;
  /** Missing if one of the user's own cases failed first. */
  cases?: { passed: number; total: number };
}

/** What is sent after this moment does not count. */
export const cutOff = ({ deadline, stoppedAt, ended }: Sitting): number =>
  Math.min(deadline ?? Infinity, stoppedAt ?? Infinity, ended?.at ?? Infinity);

export function ending(sitting: Sitting, solved: boolean, now: number): Partial<Sitting> {
  const at = Math.min(now, cutOff(sitting));
  const activeMs = sitting.deadline ? at - sitting.startedAt : sitting.activeMs;
  return { ended: { at, solved }, activeMs };
}

export const counts = (sitting: Sitting, { sentAt }: Outcome): boolean =>
  !sitting.ended && sentAt <= cutOff(sitting);

export function tally({ failures, furthest }: Sitting, { accepted, cases }: Outcome) {
  return {
    failures: failures + Number(!accepted),
    furthest: cases && cases.passed >= (furthest?.passed ?? 0) ? cases : furthest,
  };
}
