/** What the editor needs of a language, from `editor.ts` in its folder. Only the editor loads these. */
import { inFolderOf, type Language } from './language.ts';

export interface Offer {
  labels: readonly string[];
  kind: 'Keyword' | 'Function' | 'Module' | 'Variable' | 'Field' | 'Method' | 'Class' | 'Constant';
  detail?: string;
}

/** `before` is the line up to the word that is being typed. `used` searches the rest of the source. */
export type Complete = (
  before: string,
  used: (pattern: RegExp) => string[],
  source: string,
) => Promise<Offer[]>;

export interface EditorSupport {
  /** Monaco completes, formats and marks errors by itself. Otherwise the judge is asked for errors. */
  hasLanguageService?: boolean;
  /** The width of its indentation, and the lines after which a block with no brackets begins or ends. */
  blocks?: { indent: number; opening: RegExp; closing?: RegExp };
  completion?: { triggers: string[]; complete: Complete };
}

const SUPPORT = import.meta.glob<EditorSupport>('./*/editor.ts', {
  eager: true,
  import: 'default',
});

export const editorSupportOf = (language: Language): EditorSupport => inFolderOf(language, SUPPORT);
