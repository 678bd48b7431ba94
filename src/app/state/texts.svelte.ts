import { SvelteMap } from 'svelte/reactivity';
import type { Text } from '../../storage/records.ts';
import type { TextChange } from '../../storage/texts.ts';
import { type Cause, type ProblemTexts, textsOf } from '../../storage/versions.ts';
import { createWriter } from '../../storage/writer.ts';
import { live } from './live.svelte.ts';
import { write } from './storage-health.svelte.ts';

const NOTHING: ProblemTexts = { texts: [], versions: [], setAside: [] };

/** It outlasts a change of problem. */
const known = new SvelteMap<string, TextChange>();

export const thisTab = createWriter(known, write);

// With neither store to hand, all that is left is to ask before the page closes.
addEventListener('beforeunload', (event) => thisTab.isAtRisk() && event.preventDefault());

export interface Texts {
  readonly ready: boolean;
  readonly stored: ProblemTexts;
  get(name: string): Text | undefined;
  /** Whatever is not typing gives its `cause`, and the text before it becomes a version. */
  set(name: string, text: string, cause?: Cause): void;
  /** In order of name. */
  under(prefix: string): Text[];
}

/** One problem's texts, kept current. Call this while a component starts. */
export function openTexts(problemId: string): Texts {
  const stored = live(() => textsOf(problemId), NOTHING);
  let ready = $state(false);
  $effect(() => {
    const texts = stored.current?.texts;
    if (!texts) return;
    thisTab.recovered.then(() => {
      texts.forEach(thisTab.adopt);
      ready = true;
    });
  });

  return {
    get ready() {
      return ready;
    },
    get stored() {
      return stored.current ?? NOTHING;
    },
    get: (name) => thisTab.get(problemId, name),
    set: (name, text, cause) => thisTab.set(problemId, name, text, cause),
    under: (prefix) =>
      [...known.values()]
        .filter((text) => text.problemId === problemId && text.name.startsWith(prefix))
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
  };
}
