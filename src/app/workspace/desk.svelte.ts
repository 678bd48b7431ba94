import { createContext, onDestroy } from 'svelte';
import type { JsonText } from '../../../judge/base/json.ts';
import type { Language, Solution } from '../../../judge/languages/language.ts';
import type { Problem } from '../../../judge/problem/problem.ts';
import { starterOf } from '../../../judge/problem/signature.ts';
import { readStatement } from '../../../judge/problem/statement.ts';
import { counts, cutOff, ending, type Outcome, tally } from '../../progress/sitting.ts';
import { db, newId } from '../../storage/database.ts';
import { codeName } from '../../storage/earlier-texts.ts';
import type { Sitting } from '../../storage/records.ts';
import { submissionsOf } from '../../storage/submissions.ts';
import type { Cause } from '../../storage/versions.ts';
import { ask } from '../judging/client.ts';
import { recordReview } from '../sittings/grading.ts';
import { updateSitting } from '../sittings/sittings.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { askToPersist } from '../state/persistence.svelte.ts';
import { changeSettings, settings } from '../state/settings.svelte.ts';
import { openTexts } from '../state/texts.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';
import { attemptsAt } from './attempt.svelte.ts';
import { trackEffort } from './effort.svelte.ts';
import type { OwnCase } from './own-cases.ts';

export type Overlay =
  /** `against` is the id of a shown solution or of a submission. */
  | { kind: 'diff'; solution: Solution; against: string }
  | { kind: 'search'; args: JsonText }
  | { kind: 'replay'; args: JsonText; solution: Solution };

/** What the panes of one open problem share. Call this while the workspace starts. */
export function createDesk(problem: Problem, sitting?: Sitting) {
  const texts = openTexts(problem.id);
  const attempts = attemptsAt(`${problem.id}/${sitting?.id}`, problem, onSubmitted);
  const submissions = live(() => submissionsOf(problem.id), []);
  const reviews = live(() => db.reviews.where({ problemId: problem.id }).toArray(), []);
  const effort = trackEffort(problem.id, sitting, () => isSolved());

  const isSolved = () =>
    submissions.current?.some(({ verdict }) => verdict === 'accepted') ?? false;

  function onSubmitted(outcome: Outcome): void {
    if (!submissions.current?.length) askToPersist();
    if (sitting && counts(sitting, outcome)) {
      updateSitting(sitting, tally(sitting, outcome));
      if (outcome.accepted) desk.endSitting(true);
    } else if (outcome.accepted && !isSolved()) recordFirstSolve();
  }

  /** All that led up to a first solve counts against it, wherever it happened. */
  function recordFirstSolve(): void {
    const activeMs = Math.max(effort.overall.activeMs, sitting?.activeMs ?? 0);
    const failures = desk.submissions.length;
    recordReview(problem, { ...effort.overall, activeMs, solved: true, failures });
  }

  /** The sitting's time is up, and it only waits for the verdict of a submission. */
  const isWaiting = () => desk.isSitting && Date.now() > cutOff(sitting!);

  let overlay = $state.raw<Overlay>();

  const view = $state({
    reading: 'description' as 'description' | 'editorial' | 'submissions' | 'history' | 'notes',
    console: (attempts.current.kind === 'none' ? 'cases' : 'result') as 'cases' | 'result',
    /** The name of an own case, or the index of an example. */
    chosenCase: 0 as string | number,
  });

  // Leaving the problem ends work that has no end of its own. A submission runs on, and is saved.
  onDestroy(() => attempts.busy || attempts.stop());

  const draftName = (language: Language) => codeName(language, sitting?.id);
  const draftOf = (language: Language) =>
    texts.get(draftName(language))?.text ?? starterOf(problem, language);

  const desk = {
    problem,
    statement: readStatement(problem.statement),
    examples: ask('examples', { problemId: problem.id }),
    sitting,
    effort,
    texts,
    attempts,
    view,
    draftName,
    draftOf,
    /** The dialog that is open over the workspace. */
    get overlay() {
      return overlay;
    },
    open: (next?: Overlay): void => void (overlay = next),
    /** Set by the editor once it has loaded. */
    showLine: undefined as ((solution: Solution, line: number) => void) | undefined,

    get solution(): Solution {
      return { source: draftOf(settings.language), language: settings.language };
    },

    get submissions() {
      return submissions.current ?? [];
    },

    get reviews() {
      return reviews.current ?? [];
    },

    get ready(): boolean {
      return texts.ready && submissions.current !== undefined;
    },

    /** Until a review or an interview ends, it is as if the problem had never been solved. */
    get solved(): boolean {
      return !desk.isSitting && isSolved();
    },

    get isSitting(): boolean {
      return sitting !== undefined && !sitting.ended;
    },

    /** In an interview, nothing may give the method away. */
    get unaided(): boolean {
      return desk.isSitting && sitting?.kind === 'interview';
    },

    endSitting(solved: boolean): void {
      if (!sitting || sitting.ended) return;
      const { hintsSeen, editorialSeen, failures } = sitting;
      updateSitting(sitting, ending(sitting, solved, Date.now()));
      const { activeMs } = sitting;
      // Only solved problems are on the schedule.
      if (isSolved())
        recordReview(problem, { hintsSeen, editorialSeen, activeMs, solved, failures });
      else if (solved) recordFirstSolve();
    },

    /** A deleted case stays behind as an empty text, so that no older copy brings it back. */
    get ownCases(): OwnCase[] {
      const kept = texts.under('case/').filter(({ text }) => text !== '');
      return kept.map(({ name, text }, index) => ({ name, text, title: `Case ${index + 1}` }));
    },

    addCase(text: string): void {
      const name = `case/${newId()}`;
      texts.set(name, text);
      view.chosenCase = name;
    },

    /** Replaces a whole draft, and offers to put it back. */
    replaceDraft({ source, language }: Solution, cause: Cause, message: string): void {
      const [name, before] = [draftName(language), draftOf(language)];
      texts.set(name, source, cause);
      changeSettings({ language });
      toast(message, { label: 'Undo', run: () => texts.set(name, before, 'restore') });
    },

    run(): void {
      if (!desk.ready || isWaiting()) return;
      view.console = 'result';
      if (attempts.judging) toast('Run stopped the submission that was being judged.');
      attempts.run(desk.solution, desk.ownCases);
    },

    submit(): void {
      if (!desk.ready || isWaiting()) return;
      view.console = 'result';
      attempts.submit(desk.solution, sitting?.kind === 'review' ? desk.ownCases : []);
    },
  };
  return desk;
}

export type Desk = ReturnType<typeof createDesk>;

export const [getDesk, setDesk] = createContext<Desk>();
