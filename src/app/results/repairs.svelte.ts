import { SvelteMap } from 'svelte/reactivity';
import type { Solution } from '../../../judge/languages/language.ts';
import { changeSettings } from '../state/settings.svelte.ts';
import { getDrafts } from '../workspace/drafts.ts';
import { getProblem } from '../workspace/problem.ts';
import { getTexts } from '../workspace/texts.ts';

/** By a draft and the source that a repair put in it: the source that was there. It outlasts the result. */
const replaced = new SvelteMap<string, string>();

/** The repaired source whose diff is on show, and has its own Undo. */
export const onShow = $state<{ source?: string }>({});

/** Applies repairs to the open problem's drafts, and undoes them. Call this while a component starts. */
export function trackRepairs() {
  const [problem, drafts, texts] = [getProblem(), getDrafts(), getTexts()];
  const keyOf = ({ source, language }: Solution) =>
    `${problem.id}/${drafts.nameOf(language)}\n${source}`;
  const before = (repaired: Solution) => replaced.get(keyOf(repaired));

  function put({ source, language }: Solution, cause: 'repair' | 'restore'): void {
    texts.set(drafts.nameOf(language), source, cause);
    changeSettings({ language });
  }

  return {
    apply(repaired: Solution): void {
      const draft = drafts.sourceOf(repaired.language);
      if (draft !== repaired.source) replaced.set(keyOf(repaired), draft);
      put(repaired, 'repair');
    },

    /** Only while the draft is just what the repair made, so that no later edit is lost. */
    canUndo: (repaired: Solution): boolean =>
      drafts.sourceOf(repaired.language) === repaired.source && before(repaired) !== undefined,

    undo: (repaired: Solution): void => put({ ...repaired, source: before(repaired)! }, 'restore'),
  };
}
