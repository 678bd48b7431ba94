/** What the page needs of each language. The rest of one is its runtime, which loads on demand. */
import type { Calling } from '../problem/calling.ts';
import { javaScriptStarter, typeScriptStarter } from './javascript/starter.ts';

export type Language = 'js' | 'ts';

interface About {
  title: string;
  /** Its id in the editor. */
  syntax: string;
  fileName: RegExp;
  /** The language of the shown solutions that its users read and are compared with. */
  shownIn: Language;
  /**
   * Gas can be compared only within one version of an engine. Raise this with any change that moves
   * a program's gas: the runtime's engine-version test fails until then.
   */
  engine: number;
  starter(calling: Calling): string;
}

const ON_QUICKJS = { shownIn: 'js', engine: 2 } as const;

/** A language's id is also the usual extension of its files. */
export const LANGUAGES: Record<Language, About> = {
  js: {
    ...ON_QUICKJS,
    title: 'JavaScript',
    syntax: 'javascript',
    fileName: /\.[cm]?js$/i,
    starter: javaScriptStarter,
  },
  ts: {
    ...ON_QUICKJS,
    title: 'TypeScript',
    syntax: 'typescript',
    fileName: /\.[cm]?ts$/i,
    starter: typeScriptStarter,
  },
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

/** It is also the language in which known mistakes are written. */
export const DEFAULT_LANGUAGE: Language = 'js';

export const languageOfFile = (name: string): Language =>
  LANGUAGE_IDS.find((id) => LANGUAGES[id].fileName.test(name)) ?? DEFAULT_LANGUAGE;

export const starterOf = (calling: Calling, language: Language): string =>
  LANGUAGES[language].starter(calling);

export interface Solution {
  source: string;
  language: Language;
}
