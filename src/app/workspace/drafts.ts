import { createContext } from 'svelte';
import type { Language, Solution } from '../../../judge/languages/language.ts';
import { starterOf } from '../../../judge/languages/starters.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { codeName } from '../../storage/earlier-texts.ts';
import type { Cause } from '../../storage/versions.ts';
import { changeSettings, settings } from '../state/settings.svelte.ts';
import { replaceText } from './replace-text.ts';
import type { Texts } from './texts.ts';

/** The user's code, a draft for each language. A session has drafts of its own. */
export function createDrafts(problem: Spec, texts: Texts, sessionId?: string) {
  const nameOf = (language: Language) => codeName(language, sessionId);
  const sourceOf = (language: Language) =>
    texts.get(nameOf(language))?.text ?? starterOf(problem.calling, language);

  return {
    nameOf,
    sourceOf,

    /** The draft in the editor. */
    get current(): Solution {
      return { source: sourceOf(settings.language), language: settings.language };
    },

    /** Replaces a whole draft, and offers to put it back. */
    replace({ source, language }: Solution, cause: Cause, message: string): void {
      const [name, before] = [nameOf(language), sourceOf(language)];
      replaceText(texts, { name, before, after: source, cause }, message);
      changeSettings({ language });
    },
  };
}

export type Drafts = ReturnType<typeof createDrafts>;

export const [getDrafts, setDrafts] = createContext<Drafts>();
