/** The brute force and the generator that stand beside a solution. */
import { type Language, LANGUAGE_IDS, type Solution } from '../../../judge/languages/language.ts';
import { generatorStarter, starterOf } from '../../../judge/languages/starters.ts';
import type { StressPrograms } from '../../../judge/own/stress-programs.ts';
import { settings } from '../state/settings.svelte.ts';
import type { OpenSpec } from './problem.ts';
import type { Texts } from './texts.ts';
import type { View } from './view.svelte.ts';

type Role = keyof StressPrograms;

export const stressDraftName = (role: Role, language: Language): string => `${role}/${language}`;

const starterFor = (problem: OpenSpec, role: Role, language: Language): string =>
  role === 'generator' ? generatorStarter(problem, language) : starterOf(problem.calling, language);

/** What the draft holds until it is edited: the program that came with the problem, or a starter. */
export function stressStartOf(problem: OpenSpec, role: Role, language: Language): string {
  const carried = problem.workbench[role];
  return carried?.language === language ? carried.source : starterFor(problem, role, language);
}

/** Those that the user has written. Each is taken in the language that it was last open in, or else the solution's, or else any. */
export function stressDraftsOf(problem: OpenSpec, texts: Texts, view: View): StressPrograms {
  const draftOf = (role: Role): Solution | undefined =>
    [view.stressLanguages[role] ?? settings.language, ...LANGUAGE_IDS]
      .map((language) => ({
        source: texts.get(stressDraftName(role, language))?.text ?? '',
        language,
      }))
      .find(
        ({ source, language }) => source.trim() && source !== starterFor(problem, role, language),
      );
  return { brute: draftOf('brute'), generator: draftOf('generator') };
}
