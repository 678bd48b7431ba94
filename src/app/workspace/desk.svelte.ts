import { createContext, onDestroy } from 'svelte';
import type { Language, Solution } from '../../../judge/language.ts';
import type { Problem } from '../../../judge/problem.ts';
import { starterOf } from '../../../judge/signature.ts';
import { readStatement } from '../../../judge/statement.ts';
import { db, newId, type Study } from '../../storage/database.ts';
import { mergeStudies, noStudy, saveStudy } from '../../storage/studies.ts';
import { submissionsOf } from '../../storage/submissions.ts';
import { ask } from '../judging/client.ts';
import { live } from '../state/live.svelte.ts';
import { changeSettings, settings } from '../state/settings.svelte.ts';
import { write } from '../state/storage-health.svelte.ts';
import { openTexts } from '../state/texts.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';
import { createAttempts } from './attempt.svelte.ts';
import type { OwnCase } from './own-cases.ts';

export type Overlay = {
  kind: 'diff';
  solution: Solution;
  /** The id of a shown solution or of a submission. */
  against: string;
};

/** What the panes of one open problem share. Call this while the workspace starts. */
export function createDesk(problem: Problem) {
  const texts = openTexts(problem.id);
  const attempts = createAttempts(problem);
  const submissions = live(() => submissionsOf(problem.id), []);
  const storedStudy = live(() => db.studies.get(problem.id), undefined);
  let study = $state.raw(noStudy(problem.id));

  let overlay = $state.raw<Overlay>();

  const view = $state({
    reading: 'description' as 'description' | 'editorial' | 'submissions',
    console: 'cases' as 'cases' | 'result',
    /** The name of an own case, or the index of an example. */
    chosenCase: 0 as string | number,
  });

  // Leaving the problem ends work that has no end of its own. A submission runs on, and is saved.
  onDestroy(() => attempts.current.kind === 'busy' || attempts.stop());

  const draftName = (language: Language) => `draft/${language}`;
  const draftOf = (language: Language) =>
    texts.get(draftName(language))?.text ?? starterOf(problem, language);

  const desk = {
    problem,
    statement: readStatement(problem.statement),
    examples: ask('examples', { problemId: problem.id }),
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
    showLine: undefined as ((line: number) => void) | undefined,

    get solution(): Solution {
      return { source: draftOf(settings.language), language: settings.language };
    },

    get submissions() {
      return submissions.current ?? [];
    },

    get solved(): boolean {
      return desk.submissions.some(({ verdict }) => verdict === 'accepted');
    },

    get study(): Study {
      return mergeStudies(study, storedStudy.current);
    },

    /** A deleted case stays behind as an empty text, so that no older copy brings it back. */
    get ownCases(): OwnCase[] {
      const kept = texts.under('case/').filter(({ text }) => text !== '');
      return kept.map(({ name, text }, index) => ({ name, text, title: `Case ${index + 1}` }));
    },

    reveal(help: Partial<Study>): void {
      study = { ...desk.study, ...help };
      write(() => saveStudy(study));
    },

    addCase(text: string): void {
      const name = `case/${newId()}`;
      texts.set(name, text);
      view.chosenCase = name;
    },

    /** Replaces a whole draft, and offers to put it back. */
    replaceDraft({ source, language }: Solution, message: string): void {
      const [name, before] = [draftName(language), draftOf(language)];
      texts.set(name, source);
      changeSettings({ language });
      toast(message, { label: 'Undo', run: () => texts.set(name, before) });
    },

    run(): void {
      if (!texts.ready) return;
      view.console = 'result';
      attempts.run(desk.solution, desk.ownCases);
    },

    submit(): void {
      if (!texts.ready) return;
      view.console = 'result';
      attempts.submit(desk.solution);
    },
  };
  return desk;
}

export type Desk = ReturnType<typeof createDesk>;

export const [getDesk, setDesk] = createContext<Desk>();
