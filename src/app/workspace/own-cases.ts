import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Json, JsonText } from '../../../judge/base/json.ts';
import { layOutArgs, showAnswer } from '../../../judge/problem/typed/show-args.ts';
import { newId } from '../../storage/database.ts';
import { LARGE } from '../results/excerpt.ts';
import type { getProblem } from './problem.ts';
import type { Texts } from './texts.ts';
import type { View } from './view.svelte.ts';

export interface OwnCase {
  /** The name of its text in storage, unless it is only held. */
  name: string;
  title: string;
  text: string;
  /** Stress found it, so a submission has to pass it. */
  byStress: boolean;
  /** It is too large to store, and lasts as long as this tab. */
  isHeld: boolean;
}

const BY_STRESS = '-stress';

/** An empty text is a deleted case, so an empty case keeps one space. */
export const BLANK = ' ';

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

/** Nothing that is stored is ever deleted, so megabytes that can be had again are not stored. */
const held = new SvelteMap<string, OwnCase & { problemId: string }>();

export function createOwnCases(problemId: string, texts: Texts, view: View) {
  const ownCases = {
    /** A deleted case stays behind as an empty text, so that no older copy brings it back. */
    get all(): OwnCase[] {
      const kept = texts.under('case/').filter(({ text }) => text !== '');
      const stored = kept.map(({ name, text }, index) => {
        const byStress = name.endsWith(BY_STRESS);
        const title = `${byStress ? 'Stress case' : 'Case'} ${index + 1}`;
        return { name, text, byStress, isHeld: false, title };
      });
      return [...stored, ...[...held.values()].filter((one) => one.problemId === problemId)];
    },

    add(text: string, byStress = false): void {
      const name = `case/${newId()}${byStress ? BY_STRESS : ''}`;
      texts.set(name, text);
      view.chosenCase = { kind: 'own', name };
    },

    /** For a text of any size, from a file or from the judge. A large one goes by `title`. */
    bring(title: string, text: string): void {
      const twin = ownCases.all.find((own) => own.text === text);
      if (twin) view.chosenCase = { kind: 'own', name: twin.name };
      else if (text.length <= LARGE) ownCases.add(text);
      else ownCases.putBack({ name: newId(), title, text, byStress: false, isHeld: true });
    },

    remove({ name, isHeld }: OwnCase): void {
      if (isHeld) held.delete(name);
      else texts.set(name, '', 'edit');
    },

    putBack(own: OwnCase): void {
      if (own.isHeld) held.set(own.name, { ...own, problemId });
      else texts.set(own.name, own.text);
      view.chosenCase = { kind: 'own', name: own.name };
    },
  };
  return ownCases;
}

export type OwnCases = ReturnType<typeof createOwnCases>;

export const [getOwnCases, setOwnCases] = createContext<OwnCases>();
