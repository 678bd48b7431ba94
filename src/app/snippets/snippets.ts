/** Templates and snippets are texts like any other, which belong to no problem. */
import type { Language } from '../../../judge/languages/language.ts';
import { suppliedSnippets } from '../../../judge/languages/snippets.ts';
import { starterOf } from '../../../judge/languages/starters.ts';
import { openTexts } from '../state/texts.svelte.ts';

/** In place of a problem's id. */
const OWNER = 'snippets';

/** Completion offers whole words only. */
export const SNIPPET_NAME = /^[A-Za-z_]\w{0,39}$/;

export interface Snippet {
  name: string;
  source: string;
}

/** The name of a snippet's text, or without one of the template's. */
export const textName = (language: Language, snippet?: string): string =>
  snippet === undefined ? `template/${language}` : `snippet/${language}/${snippet}`;

/** What it holds until the user changes it, unless it is wholly theirs. */
export const suppliedSource = (language: Language, snippet?: string): string | undefined =>
  snippet === undefined
    ? starterOf({ kind: 'stdio' }, language)
    : suppliedSnippets(language).get(snippet);

/** Call this while a component starts. */
export function openSnippets() {
  const texts = openTexts(OWNER);
  const sourceOf = (language: Language, snippet?: string): string =>
    texts.get(textName(language, snippet))?.text ?? suppliedSource(language, snippet) ?? '';

  /** Deleted ones too. Those are blank, and their earlier versions remain. */
  function namesIn(language: Language): string[] {
    const prefix = textName(language, '');
    const own = texts.under(prefix).map(({ name }) => name.slice(prefix.length));
    return [...new Set([...suppliedSnippets(language).keys(), ...own])].sort();
  }

  return {
    texts,
    sourceOf,
    namesIn,
    templateIn: (language: Language): string => sourceOf(language),
    allIn: (language: Language): Snippet[] =>
      namesIn(language)
        .map((name) => ({ name, source: sourceOf(language, name) }))
        .filter(({ source }) => source.trim()),
  };
}

export type Snippets = ReturnType<typeof openSnippets>;
