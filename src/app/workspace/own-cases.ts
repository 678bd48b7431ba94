import { createContext } from 'svelte';
import type { Json, JsonText } from '../../../judge/base/json.ts';
import { layOutArgs, showAnswer } from '../../../judge/problem/typed/show-args.ts';
import { newId } from '../../storage/database.ts';
import type { getProblem } from './problem.ts';
import type { Texts } from './texts.ts';
import type { View } from './view.svelte.ts';

export interface OwnCase {
  /** The name of its text in storage. */
  name: string;
  title: string;
  text: string;
  /** Stress found it, so a submission has to pass it. */
  byStress: boolean;
}

const BY_STRESS = '-stress';

/** Where no reference can answer a case, its text has to. */
export function caseText(
  { calling, features }: ReturnType<typeof getProblem>,
  args: Json[],
  expected: JsonText,
): string {
  const input = layOutArgs(calling, args);
  if (features.reference) return input;
  // Spaces may count in printed text, so it is kept whole.
  const answer = calling.kind === 'stdio' ? JSON.parse(expected) : showAnswer(calling, expected);
  return `${input}${/[^\n]$/.test(input) ? '\n' : ''}Output:\n${answer}`;
}

export function createOwnCases(texts: Texts, view: View) {
  return {
    /** A deleted case stays behind as an empty text, so that no older copy brings it back. */
    get all(): OwnCase[] {
      const kept = texts.under('case/').filter(({ text }) => text !== '');
      return kept.map(({ name, text }, index) => {
        const byStress = name.endsWith(BY_STRESS);
        return { name, text, byStress, title: `${byStress ? 'Stress case' : 'Case'} ${index + 1}` };
      });
    },

    add(text: string, byStress = false): void {
      const name = `case/${newId()}${byStress ? BY_STRESS : ''}`;
      texts.set(name, text);
      view.chosenCase = { kind: 'own', name };
    },
  };
}

export type OwnCases = ReturnType<typeof createOwnCases>;

export const [getOwnCases, setOwnCases] = createContext<OwnCases>();
