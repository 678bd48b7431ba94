import { createContext } from 'svelte';
import type { Spec } from '../../../judge/problem/spec.ts';
import { counts, cutOff, ending, type Outcome, tally } from '../../progress/sitting.ts';
import { solves } from '../../progress/standing.ts';
import { db } from '../../storage/database.ts';
import type { Sitting } from '../../storage/records.ts';
import { submissionsOf } from '../../storage/submissions.ts';
import { recordReview } from '../sittings/grading.ts';
import { updateSitting } from '../sittings/sittings.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { askToPersist } from '../state/persistence.svelte.ts';
import { trackEffort } from './effort.svelte.ts';
import type { Texts } from './texts.ts';

/** The user's record on one problem, and the sitting that adds to it. Call this while a component starts. */
export function trackPractice(problem: Spec, texts: Texts, sitting?: Sitting) {
  const submissions = live(() => submissionsOf(problem.id), []);
  const reviews = live(() => db.reviews.where({ problemId: problem.id }).toArray(), []);
  const elsewhere = live(
    () => db.marks.where({ set: 'elsewhere', problemId: problem.id }).toArray(),
    [],
  );
  const isSolved = () => submissions.current?.some((one) => solves(one, problem)) ?? false;
  const effort = trackEffort(problem.id, sitting, isSolved);

  /** All that led up to a first solve counts against it, wherever it happened. */
  function recordFirstSolve(during?: Sitting): void {
    if (problem.own?.isSamplesOnly) return;
    const activeMs = Math.max(effort.overall.activeMs, sitting?.activeMs ?? 0);
    const failures = practice.submissions.filter(
      ({ verdict, byStress }) => verdict !== 'accepted' && !byStress,
    ).length;
    recordReview(problem, { ...effort.overall, activeMs, solved: true, failures }, during);
  }

  const practice = {
    sitting,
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

    /** Until a review or an interview ends, it is as if the problem had never been solved. */
    get solved(): boolean {
      return !practice.isSitting && isSolved();
    },

    get isSitting(): boolean {
      return sitting !== undefined && !sitting.ended;
    },

    /** In an interview, nothing may give the method away. */
    get unaided(): boolean {
      return practice.isSitting && sitting?.kind === 'interview';
    },

    /** The sitting's time is up, and it only waits for the verdict of a submission. */
    isOutOfTime: (): boolean => practice.isSitting && Date.now() > cutOff(sitting!),

    record(outcome: Outcome): void {
      if (!submissions.current?.length) askToPersist();
      if (sitting && counts(sitting, outcome)) {
        updateSitting(sitting, tally(sitting, outcome));
        if (outcome.accepted) practice.endSitting(true);
      } else if (outcome.accepted && !isSolved()) recordFirstSolve();
    },

    endSitting(solved: boolean): void {
      if (!sitting || sitting.ended) return;
      const { hintsSeen, editorialSeen, bugShown, failures } = sitting;
      const hasWork = failures > 0 || texts.under(`sitting/${sitting.id}/`).length > 0;
      const changes = ending(sitting, solved, Date.now(), hasWork);
      updateSitting(sitting, changes);
      if (changes.ended?.isAbandoned) return;
      const { activeMs } = sitting;
      // Only solved problems are on the schedule.
      if (isSolved() || elsewhere.current?.[0]?.isIn)
        recordReview(
          problem,
          { hintsSeen, editorialSeen, bugShown, activeMs, solved, failures },
          sitting,
        );
      else if (solved) recordFirstSolve(sitting);
    },
  };
  return practice;
}

export type Practice = ReturnType<typeof trackPractice>;

export const [getPractice, setPractice] = createContext<Practice>();
