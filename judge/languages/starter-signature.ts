/** Reads what another judge's starter declares, in any of the languages. Its bodies are empty, so it is no program yet. */
import { cleanText } from '../base/text.ts';
import type { Declaration, SignatureReader } from './declarations.ts';
import { inFolderOf, type Language, LANGUAGE_IDS } from './language.ts';

export interface Starter {
  language: Language;
  functions: Declaration[];
  /** A function that its judge defines for it, such as `isBadVersion`. */
  supplied?: string;
}

const LONGEST = 20_000;

const READERS = import.meta.glob<SignatureReader>('./*/signature.ts', {
  eager: true,
  import: 'default',
});

/** Nothing if it declares no function. */
export function readStarter(given: string): Starter | undefined {
  const starter = cleanText(given)
    .replaceAll('\u00a0', ' ')
    .replace(/^```.*/gm, '')
    .slice(0, LONGEST);
  // The first row's reader takes whatever the others do not know for theirs.
  const [read] = LANGUAGE_IDS.toReversed().flatMap((id) => inFolderOf(id, READERS)(starter) ?? []);
  if (read.functions.length === 0) return undefined;
  const [, api] = /\b(\w+) API\b|Definition for (\w+)\(\)/.exec(starter)?.filter(Boolean) ?? [];
  return {
    ...read,
    supplied: api && new RegExp(`\\b${api}(?: = function)? ?\\(`).test(starter) ? api : undefined,
  };
}
