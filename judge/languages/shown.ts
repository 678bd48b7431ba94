/** A problem's own programs, as solutions that can be judged. */
import type { Mistake } from '../problem/definition.ts';
import type { Teaching } from '../problem/problem.ts';
import type { Label } from '../problem/scaling.ts';
import type { ShownSolution, Spec } from '../problem/spec.ts';
import { DEFAULT_LANGUAGE, type Language, LANGUAGES, type Solution } from './language.ts';

export interface Shown extends Solution, Omit<ShownSolution, 'sources' | 'labels'> {
  label?: Label;
}

/** The shown solutions for users of a language, with the reference solution first. */
export function shownFor(
  { solutions }: Pick<Spec, 'solutions'>,
  users = DEFAULT_LANGUAGE,
): Shown[] {
  const language: Language = LANGUAGES[users].shownIn;
  return solutions.flatMap(({ sources, labels, ...about }) =>
    sources[language]
      ? { ...about, language, source: sources[language], label: labels?.[language] }
      : [],
  );
}

const languageOfMistake = ({ language }: Mistake): Language =>
  (language as Language | undefined) ?? DEFAULT_LANGUAGE;

export const mistakesIn = (teaching: Teaching | undefined, language: Language): Mistake[] =>
  teaching?.mistakes.filter((mistake) => languageOfMistake(mistake) === language) ?? [];

export function mistakenSolution(spec: Spec, mistake: Mistake): Solution {
  const { id, program } = mistake;
  const language = languageOfMistake(mistake);
  if (typeof program === 'string') return { source: program, language };
  const base = shownFor(spec, language).find((solution) => solution.id === program.solution);
  if (!base) throw new Error(`Mistake "${id}" edits "${program.solution}", which does not exist.`);
  const pieces = base.source.split(program.find);
  if (pieces.length !== 2) {
    throw new Error(`The edit of mistake "${id}" must match once, not ${pieces.length - 1} times.`);
  }
  return { source: pieces.join(program.replace), language };
}
