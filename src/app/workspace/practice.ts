import { createContext } from 'svelte';
import type { Spec } from '../../../judge/problem/spec.ts';
import {
  asksComplexity,
  counts,
  cutOff,
  ending,
  type Outcome,
  tally,
} from '../../progress/session.ts';
import { slowerOf, solves } from '../../progress/standing.ts';
import { db } from '../../storage/database.ts';
import type { Contest, Session } from '../../storage/records.ts';
import { submissionsOf } from '../../storage/submissions.ts';
import { recordSubmit } from '../contest/record.ts';
import { recordReview } from '../sessions/grading.ts';
import { updateSession } from '../sessions/sessions.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { askToPersist } from '../state/persistence.svelte.ts';
import { trackEffort } from './effort.svelte.ts';
import type { Texts } from './texts.ts';

/** The user's record on one problem, and the session that adds to it. Call this while a component starts. */
export function trackPractice(problem: Spec, texts: Texts, within?: Session | Contest) {
  const [contest, session] = within?.kind === 'contest' ? [within] : [undefined, within];
  const submissions = live(() => submissionsOf(problem.id), []);
  const reviews = live(() => db.reviews.where({ problemId: problem.id }).toArray(), []);
  const elsewhere = live(
    () => db.marks.where({ set: 'elsewhere', problemId: problem.id }).toArray(),
    [],
  );
  const isSolved = () => submissions.current?.some((one) => solves(one, problem)) ?? false;
  const effort = trackEffort(problem.id, session, isSolved);

  /** All that led up to a first solve counts against it, wherever it happened. */
  function recordFirstSolve(during?: Session): void {
    if (problem.own?.isSamplesOnly) return;
    const activeMs = Math.max(effort.overall.activeMs, session?.activeMs ?? 0);
    const failures = practice.submissions.filter(
      ({ verdict, byStress }) => verdict !== 'accepted' && !byStress,
    ).length;
    recordReview(problem, { ...effort.overall, activeMs, solved: true, failures }, during);
  }

  const practice = {
    session: within,
    /** A problem is open in a contest only while that runs. */
    contest,
    effort,

    get submissions() {
      return submissions.current ?? [];
    },

    get reviews() {
      return reviews.current ?? [];
    },

    get ready(): boolean {
      return submissions.current !== undefined;
    },

    /** Until a session ends, it is as if the problem had never been solved. */
    get solved(): boolean {
      return !practice.isSession && isSolved();
    },

    get isSlower(): boolean {
      return !!slowerOf(practice.submissions.filter((one) => solves(one, problem)));
    },

    get isSession(): boolean {
      return within !== undefined && (!session?.ended || practice.asksComplexity);
    },

    get asksComplexity(): boolean {
      return !!session && asksComplexity(session) && !problem.own?.isSamplesOnly;
    },

    /** In an interview or a contest, nothing may give the method away. */
    get hidesHelp(): boolean {
      return practice.isSession && within?.kind !== 'review';
    },

    /** A contestant has their usual tools, such as completion and Stress. */
    get hasWorkbench(): boolean {
      return !practice.isSession || contest !== undefined;
    },

    /** The session's time is up, and it only waits for the verdict of a submission. */
    isOutOfTime: (): boolean => !!within && !session?.ended && Date.now() > cutOff(within),

    record(outcome: Outcome): void {
      if (!submissions.current?.length) askToPersist();
      if (contest) recordSubmit(contest, outcome);
      if (session && counts(session, outcome)) {
        updateSession(session, tally(session, outcome));
        if (outcome.accepted) practice.endSession(true);
      } else if (outcome.accepted && !isSolved()) recordFirstSolve();
    },

    endSession(solved: boolean): void {
      if (!session || session.ended) return;
      const { hintsSeen, editorialSeen, bugShown, failures } = session;
      const hasWork = failures > 0 || texts.under(`sitting/${session.id}/`).length > 0;
      const changes = ending(session, solved, Date.now(), hasWork);
      updateSession(session, changes);
      if (changes.ended?.isAbandoned) return;
      const { activeMs } = session;
      // Only solved problems are on the schedule.
      if (isSolved() || elsewhere.current?.[0]?.isIn)
        recordReview(
          problem,
          { hintsSeen, editorialSeen, bugShown, activeMs, solved, failures },
          session,
        );
      else if (solved) recordFirstSolve(session);
    },
  };
  return practice;
}

export type Practice = ReturnType<typeof trackPractice>;

export const [getPractice, setPractice] = createContext<Practice>();
