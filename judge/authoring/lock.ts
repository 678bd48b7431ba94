/** What a lock rests on. None of this generates a suite or runs a program. */
import { inputOf, sizesOf } from '../explain/complexity/ladder.ts';
import { gasLimitOf, type Language, LANGUAGE_IDS, LANGUAGES } from '../languages/language.ts';
import { mistakesIn } from '../languages/shown.ts';
import { starterOf } from '../languages/starters.ts';
import type { LanguageLock, Lock } from '../problem/definition.ts';
import type { Problem } from '../problem/problem.ts';
import { boundsIn, orderOf } from '../problem/scaling.ts';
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

/** A family is known by its inputs of this many of the smallest sizes. */
const TELLING_SIZES = 3;

/** Words are left out, so that they may change with no new proof. */
export function digestOfLabels({ spec, scaling }: Problem): string | undefined {
  if (!scaling) return undefined;
  const ids = [spec.solutions.map(({ id }) => id), Object.keys(scaling.solutions)];
  if (scaling.kind === 'bounded') return digestOf([JSON.stringify(ids)]);
  const labels = LANGUAGE_IDS.flatMap((language) =>
    spec.solutions.flatMap(({ id, sources }) => {
      if (!sources[language] || !scaling.solutions[id]) return [];
      const { time, space } = boundsIn(scaling.solutions[id], language);
      const hasHint = !!scaling.solutions[id].hint;
      return [[LANGUAGES[language].engine, sources[language], [time, space].map(orderOf), hasHint]];
    }),
  );
  const sizes = sizesOf(scaling);
  const inputs = Object.keys(scaling.families).flatMap((family) =>
    sizes.slice(0, TELLING_SIZES).map((n) => inputOf(scaling, family, n)),
  );
  const unshown = scaling.unshown && orderOf(scaling.unshown.time);
  return digestOf([JSON.stringify([ids, labels, unshown, sizes, scaling.most]), ...inputs]);
}

/** Why a lock no longer speaks for a problem. Nothing if it does. */
export const whyStale = (problem: Problem, sources: string, lock?: Lock): string | undefined =>
  whyVerdictsStale(problem, sources, lock) ??
  (digestOfLabels(problem) === lock!.labels
    ? undefined
    : 'A label of time or space has changed, or the inputs that it is measured on.');

/** The same, apart from the labels, which are proved by themselves. */
export function whyVerdictsStale(
  problem: Problem,
  sources: string,
  lock?: Lock,
): string | undefined {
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
  const ofPrograms = { heaviest, gasLimits, leftOut, languages, labels: lock.labels };
  return `${JSON.stringify({ ...ofCases, ...ofPrograms }, null, 2)}\n`;
}
