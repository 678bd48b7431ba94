import { createContext } from 'svelte';
import { newId } from '../../storage/database.ts';
import type { Texts } from './texts.ts';
import type { View } from './view.svelte.ts';

export interface OwnCase {
  /** The name of its text in storage. */
  name: string;
  title: string;
  text: string;
}

export function createOwnCases(texts: Texts, view: View) {
  return {
    /** A deleted case stays behind as an empty text, so that no older copy brings it back. */
    get all(): OwnCase[] {
      const kept = texts.under('case/').filter(({ text }) => text !== '');
      return kept.map(({ name, text }, index) => ({ name, text, title: `Case ${index + 1}` }));
    },

    add(text: string): void {
      const name = `case/${newId()}`;
      texts.set(name, text);
      view.chosenCase = { kind: 'own', name };
    },
  };
}

export type OwnCases = ReturnType<typeof createOwnCases>;

export const [getOwnCases, setOwnCases] = createContext<OwnCases>();
