/** What a lock rests on. None of this generates a case or runs a program. */
import { gasLimitOf, type Language, LANGUAGE_IDS, LANGUAGES } from '../languages/language.ts';
import { mistakesIn } from '../languages/shown.ts';
import { starterOf } from '../languages/starters.ts';
import type { LanguageLock, Lock } from '../problem/definition.ts';
import type { Problem } from '../problem/problem.ts';
import { digestOf } from '../problem/suite.ts';

export function digestsOf(
  { spec, teaching }: Problem,
  language: Language,
  gasLimits: Lock['gasLimits'] = {},
): Omit<LanguageLock, 'witnesses'> {
  const mistakes = mistakesIn(teaching, language);
  const programs: unknown[] = [
    LANGUAGES[language].engine,
    [spec.gasLimit, teaching?.gasLimits?.[language], gasLimitOf({ ...spec, gasLimits }, language)],
    spec.solutions.flatMap(({ id, sources, tooSlow }) =>
      sources[language] ? [[id, sources[language], tooSlow]] : [],
    ),
    mistakes.length > 0 && mistakes.map(({ id, verdict, program }) => [id, verdict, program]),
  ];
  if (spec.calling.kind === 'stdio' && spec.calling.interactor)
    programs.push(spec.calling.interactor);
  return {
    programs: digestOf([JSON.stringify(programs)]),
    starter: digestOf([starterOf(spec.calling, language)]),
  };
}

/** Why a lock no longer speaks for a problem. Nothing if it does. */
export function whyStale(problem: Problem, sources: string, lock?: Lock): string | undefined {
  if (!lock) return 'There is no lock yet.';
  if (sources !== lock.sources) return 'The definition, the cases or what they import has changed.';
  for (const language of LANGUAGE_IDS) {
    const { programs, starter } = digestsOf(problem, language, lock.gasLimits);
    const { title } = LANGUAGES[language];
    if (programs !== lock.languages[language]?.programs)
      return `A program, a limit or an engine has changed, for ${title}.`;
    if (starter !== lock.languages[language].starter) return `The ${title} starter has changed.`;
  }
}

/** Its fields have one order, so that equal locks are equal texts. */
export function showLock(lock: Lock): string {
  const { hash, cases, large, sources, judgement, heaviest, gasLimits, leftOut, languages } = lock;
  const ofCases = { hash, cases, large, sources, judgement };
  return `${JSON.stringify({ ...ofCases, heaviest, gasLimits, leftOut, languages }, null, 2)}\n`;
}
