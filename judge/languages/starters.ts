/** What an empty editor holds, in each language. */
import { type Calling, fieldsOf } from '../problem/calling.ts';
import type { Spec } from '../problem/spec.ts';
import { JAVASCRIPT_HELPERS, javaScriptStarter, typeScriptStarter } from './javascript/starter.ts';
import type { Language } from './language.ts';
import { PYTHON_HELPERS, pythonStarter } from './python/starter.ts';

interface Starters {
  solution(calling: Calling): string;
  generator: string;
  checker: string;
}

const STARTERS: Record<Language, Starters> = {
  js: { solution: javaScriptStarter, ...JAVASCRIPT_HELPERS },
  ts: { solution: typeScriptStarter, ...JAVASCRIPT_HELPERS },
  py: { solution: pythonStarter, ...PYTHON_HELPERS },
};

export const starterOf = (calling: Calling, language: Language): string =>
  STARTERS[language].solution(calling);

export const checkerStarter = (language: Language): string => STARTERS[language].checker;

export function generatorStarter({ calling }: Pick<Spec, 'calling'>, language: Language): string {
  const form =
    calling.kind === 'stdio'
      ? 'one input'
      : `one case, as a line of JSON for each of: ${Object.keys(fieldsOf(calling)).join(', ')}`;
  return STARTERS[language].generator.replace('one input', form);
}
