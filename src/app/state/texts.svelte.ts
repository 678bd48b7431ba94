import { SvelteMap } from 'svelte/reactivity';
import { db, newId, type Text } from '../../storage/database.ts';
import { recordedEdits, recordEdit, strikeEdit } from '../../storage/journal.ts';
import { type Edit, saveText } from '../../storage/texts.ts';
import { live } from './live.svelte.ts';
import { write } from './storage-health.svelte.ts';

const SAVE_DELAY_MS = 250;

export const THIS_TAB = newId();

/** The newest version that this tab knows of each text. It outlasts a change of problem. */
const known = new SvelteMap<string, Edit>();

/** Texts with keystrokes that the database lacks. Versions from elsewhere must not replace them. */
const unsaved: Record<string, ReturnType<typeof setTimeout>> = {};

let isJournalled = true;

const keyOf = (problemId: string, name: string): string => `${problemId}/${name}`;

function adopt(text: Text): void {
  const key = keyOf(text.problemId, text.name);
  if (key in unsaved || text.updatedAt <= (known.get(key)?.updatedAt ?? -1)) return;
  known.set(key, { ...text, base: text.updatedAt });
}

function save(edit: Edit): Promise<void> {
  const key = keyOf(edit.problemId, edit.name);
  return write(key, async () => {
    const winner = await saveText(edit);
    strikeEdit(edit);
    if (known.get(key) === edit) delete unsaved[key];
    adopt(winner);
  });
}

/** Saves at once what would have been saved in a moment. */
export const flushTexts = (): Promise<unknown> =>
  Promise.all([recovered, ...Object.keys(unsaved).map((key) => save(known.get(key)!))]);

function setText(problemId: string, name: string, text: string): void {
  const key = keyOf(problemId, name);
  const { updatedAt: previous = 0, base = 0 } = known.get(key) ?? {};
  const updatedAt = Math.max(Date.now(), previous + 1);
  const edit = { problemId, name, text, updatedAt, base, writer: THIS_TAB };
  known.set(key, edit);
  clearTimeout(unsaved[key]);
  isJournalled = recordEdit(edit);
  unsaved[key] = setTimeout(() => save(edit), isJournalled ? SAVE_DELAY_MS : 0);
}

// With neither store to hand, all that is left is to ask before the page closes.
addEventListener('beforeunload', (event) => {
  if (!isJournalled && Object.keys(unsaved).length > 0) event.preventDefault();
});

/** Moves what closed tabs left in the journal into the database. */
const recovered: Promise<unknown> = Promise.all(
  recordedEdits().map((edit) => {
    adopt(edit);
    return save(edit);
  }),
);

export interface Texts {
  readonly ready: boolean;
  readonly setAside: Text[];
  get(name: string): Text | undefined;
  set(name: string, text: string): void;
  /** In order of name. */
  under(prefix: string): Text[];
}

/** One problem's texts, kept current. Call this while a component starts. */
export function openTexts(problemId: string): Texts {
  const stored = live(
    async () => ({
      texts: await db.texts.where({ problemId }).toArray(),
      setAside: await db.setAside.where({ problemId }).toArray(),
    }),
    { texts: [], setAside: [] },
  );
  let ready = $state(false);
  $effect(() => {
    const texts = stored.current?.texts;
    if (!texts) return;
    recovered.then(() => {
      texts.forEach(adopt);
      ready = true;
    });
  });

  return {
    get ready() {
      return ready;
    },
    get setAside() {
      return stored.current?.setAside ?? [];
    },
    get: (name) => known.get(keyOf(problemId, name)),
    set: (name, text) => setText(problemId, name, text),
    under: (prefix) =>
      [...known.values()]
        .filter((text) => text.problemId === problemId && text.name.startsWith(prefix))
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
  };
}
