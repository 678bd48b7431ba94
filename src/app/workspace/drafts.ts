import { createContext } from 'svelte';
import type { Language, Solution } from '../../../judge/languages/language.ts';
import { starterOf } from '../../../judge/languages/starters.ts';
import { isInteractive } from '../../../judge/problem/calling.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { codeName } from '../../storage/earlier-texts.ts';
import type { Contest, Session } from '../../storage/records.ts';
import type { Cause } from '../../storage/versions.ts';
import { openSnippets } from '../snippets/snippets.ts';
import { changeSettings, settings } from '../state/settings.svelte.ts';
import { replaceText } from './replace-text.ts';
import type { Texts } from './texts.ts';

/** The user's code, a draft for each language. A session has drafts of its own. Call this while a component starts. */
export function createDrafts(problem: Spec, texts: Texts, session?: Session | Contest) {
  const { calling } = problem;
  // An interview is sat with nothing to hand.
  const snippets = session?.kind === 'interview' ? undefined : openSnippets();
  // A template is apt to read all of its input at once, which would stall a dialogue.
  const hasTemplate = calling.kind === 'stdio' && !isInteractive(calling);

  const nameOf = (language: Language) => codeName(language, session?.id);
  const startOf = (language: Language) =>
    snippets && hasTemplate ? snippets.templateIn(language) : starterOf(calling, language);
  const sourceOf = (language: Language) => texts.get(nameOf(language))?.text ?? startOf(language);

  return {
    snippets,
    nameOf,
    /** What a draft holds until it is edited. */
    startOf,
    sourceOf,

    get ready(): boolean {
      return texts.ready && (snippets?.texts.ready ?? true);
    },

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
