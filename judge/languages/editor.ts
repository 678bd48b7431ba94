/** What the editor needs of a language, from `editor.ts` in its folder. Only the editor loads these. */
import { inFolderOf, type Language } from './language.ts';

export interface Offer {
  labels: readonly string[];
  kind: 'Keyword' | 'Function' | 'Module' | 'Variable' | 'Field' | 'Method';
  detail?: string;
}

export interface EditorSupport {
  /** Monaco completes, formats and marks errors by itself. Otherwise the judge is asked for errors. */
  hasLanguageService?: boolean;
  /** Where indentation is structure: its width, and the lines after which a block begins or ends. */
  blocks?: { indent: number; opening: RegExp; closing: RegExp };
  completion?: {
    triggers: string[];
    /** `before` is the line up to the word that is being typed. `used` searches the rest of the code. */
    complete(before: string, used: (pattern: RegExp) => string[]): Promise<Offer[]>;
  };
}

const SUPPORT = import.meta.glob<EditorSupport>('./*/editor.ts', {
  eager: true,
  import: 'default',
});

export const editorSupportOf = (language: Language): EditorSupport => inFolderOf(language, SUPPORT);
