/** A slow language is judged on fewer of the large cases, and never on weaker ones. */
import { counted, listed } from '../base/text.ts';
import { type Language, LANGUAGES } from '../languages/language.ts';
import type { Oracle } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import type { Spec } from '../problem/spec.ts';

/** The longest that a reference solution may keep anyone waiting for its verdict. */
export const WAIT_SECONDS = 30;

export const leftOutFor = ({ leftOut }: Pick<Spec, 'leftOut'>, language: Language): string[] =>
  leftOut?.[LANGUAGES[language].shownIn] ?? [];

/** With only the large cases that this language meets. */
export function oracleFor({ spec, oracle }: Problem, language: Language): Oracle {
  const leftOut = leftOutFor(spec, language);
  return { ...oracle, large: oracle.large?.filter(({ group }) => !leftOut.includes(group)) };
}

export function tellLeftOut(spec: Pick<Spec, 'leftOut'>, language: Language): string | undefined {
  const names = leftOutFor(spec, language).map((group) => `“${group}”`);
  if (names.length === 0) return undefined;
  return `To give a verdict within about ${WAIT_SECONDS} s, ${LANGUAGES[language].title} is not run on ${counted(names.length, 'large case')}: ${listed(names)}.`;
}
