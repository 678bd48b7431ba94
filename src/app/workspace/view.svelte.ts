import { createContext } from 'svelte';
import type { JsonText } from '../../../judge/base/json.ts';
import type { Language, Solution } from '../../../judge/languages/language.ts';
import type { StressPrograms } from '../../../judge/own/stress-programs.ts';

export type Overlay =
  /** `against` is the id of a shown solution or of a submission. */
  | { kind: 'diff'; solution: Solution; against: string }
  | { kind: 'share'; solution: Solution }
  | { kind: 'snippets' }
  /** With no `generator`, they are the problem's own. */
  | { kind: 'inputs'; seed: number; generator?: Solution }
  | { kind: 'search'; args: JsonText }
  | { kind: 'replay'; args: JsonText; solution: Solution; step?: number };

export type LineMark = 'suspect' | 'costly';

interface Selection {
  reading: 'description' | 'editorial' | 'submissions' | 'history' | 'notes';
  console: 'cases' | 'result';
  chosenCase: { kind: 'example'; index: number } | { kind: 'own'; name: string };
  /** The brute force and the generator need not be in the solution's language. */
  stressLanguages: Partial<Record<keyof StressPrograms, Language>>;
}

/** What the user is looking at. */
export interface View extends Selection {
  /** The dialog that is open over the workspace. */
  readonly overlay: Overlay | undefined;
  open(overlay: Overlay | undefined): void;
  /** Set by the editor's pane. */
  showLine?(solution: Solution, line: number): void;
  /** Marks them if the draft still has them, and leaves the focus where it is. */
  markLines?(solution: Solution, lines: number[], as?: LineMark): void;
}

export function createView(consoleTab: View['console']): View {
  // Raw, because what an overlay holds is sent to the worker, and a proxy cannot be.
  let overlay = $state.raw<Overlay>();
  const view: View = $state({
    reading: 'description',
    console: consoleTab,
    chosenCase: { kind: 'example', index: 0 },
    stressLanguages: {},
    get overlay() {
      return overlay;
    },
    open: (next) => void (overlay = next),
  });
  return view;
}

export const [getView, setView] = createContext<View>();
