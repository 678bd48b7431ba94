import { createContext } from 'svelte';
import type { openTexts } from '../state/texts.svelte.ts';

/** All that the user has typed for the open problem: drafts, notes and cases. */
export type Texts = ReturnType<typeof openTexts>;

export const [getTexts, setTexts] = createContext<Texts>();
