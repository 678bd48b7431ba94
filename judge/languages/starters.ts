/** What an empty editor holds, in each language. */
import { type Calling, fieldsOf } from '../problem/calling.ts';
import type { Spec } from '../problem/spec.ts';
import { checkerCallingOf } from './checker-calling.ts';
import { inFolderOf, type Language } from './language.ts';

export interface Starters {
  solution(calling: Calling, language: Language): string;
  generator: string;
  /** It gets how `check` is called. */
  checker(calling: Calling): string;
}

const STARTERS = import.meta.glob<Starters>('./*/starter.ts', { eager: true, import: 'default' });

export const starterOf = (calling: Calling, language: Language): string =>
  inFolderOf(language, STARTERS).solution(calling, language);

export const checkerStarter = (calling: Calling, language: Language): string =>
  inFolderOf(language, STARTERS).checker(checkerCallingOf(calling, language).calling);

export function generatorStarter({ calling }: Pick<Spec, 'calling'>, language: Language): string {
  const form =
    calling.kind === 'stdio'
      ? 'one input'
      : `one case, as a line of JSON for each of: ${Object.keys(fieldsOf(calling)).join(', ')}`;
  return inFolderOf(language, STARTERS).generator.replace('one input', form);
}
