/** One tab's hand on the texts: what it knows of them, and what it has yet to save. */
import { newId } from './database.ts';
import { recordedEdits, recordEdit, strikeEdit } from './journal.ts';
import type { Text } from './records.ts';
import { isNewer, saveText, type TextChange } from './texts.ts';
import { asVersion, type Cause } from './versions.ts';

/** Counted from the first unsaved keystroke, so that steady typing cannot put the save off. */
const SAVE_DELAY_MS = 250;

/** An edit that takes out this many characters at once is more than typing. */
const LARGE_CUT = 40;

function isLargeCut(before: string, after: string): boolean {
  const shared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared && before[head] === after[head]) head++;
  while (head + tail < shared && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const cut = before.length - head - tail;
  return cut >= LARGE_CUT || (cut > 3 && cut > before.length / 2);
}

const keyOf = ({ problemId, name }: Pick<Text, 'problemId' | 'name'>): string =>
  `${problemId}/${name}`;

/**
 * `known` gets the newest version that this tab has met of each text. `write` runs each save, and
 * deals with its failure.
 */
export function createWriter(
  known: Map<string, TextChange>,
  write: (key: string, save: () => Promise<void>) => Promise<void>,
) {
  const id = newId();
  /** Texts with keystrokes that the database lacks. Versions from elsewhere must not replace them. */
  const unsaved = new Set<string>();
  const scheduled = new Set<string>();
  let isJournalled = true;

  function adopt(text: Text): void {
    const key = keyOf(text);
    const mine = known.get(key);
    if (unsaved.has(key) || (mine && !isNewer(text, mine))) return;
    known.set(key, { ...text, base: text.updatedAt, replaced: [] });
  }

  const save = (edit: TextChange): Promise<void> =>
    write(`${edit.writer}/${keyOf(edit)}`, async () => {
      const winner = await saveText(edit);
      strikeEdit(edit);
      const latest = known.get(keyOf(edit));
      if (latest === edit) unsaved.delete(keyOf(edit));
      if (latest) latest.replaced = latest.replaced?.filter((one) => !edit.replaced?.includes(one));
      adopt(winner);
    });

  function schedule(key: string): void {
    if (scheduled.has(key)) return;
    scheduled.add(key);
    setTimeout(
      () => {
        scheduled.delete(key);
        if (unsaved.has(key)) save(known.get(key)!);
      },
      isJournalled ? SAVE_DELAY_MS : 0,
    );
  }

  /** Moves what closed tabs left in the journal into the database. */
  const recovered = Promise.all(
    recordedEdits().map((edit) => {
      adopt(edit);
      return save(edit);
    }),
  );

  return {
    id,
    recovered,
    adopt,

    get: (problemId: string, name: string): Text | undefined =>
      known.get(keyOf({ problemId, name })),

    /** Without a `cause` this is typing, which keeps the text before it only after a large cut. */
    set(problemId: string, name: string, text: string, cause?: Cause): void {
      const key = keyOf({ problemId, name });
      const before = known.get(key);
      const replaced = [...(before?.replaced ?? [])];
      if (before && before.text !== text && (cause || isLargeCut(before.text, text))) {
        replaced.push(asVersion(before, cause ?? 'edit'));
      }
      const updatedAt = Math.max(Date.now(), (before?.updatedAt ?? 0) + 1);
      const base = before?.base ?? 0;
      const edit = { problemId, name, text, updatedAt, writer: id, base, replaced };
      known.set(key, edit);
      unsaved.add(key);
      isJournalled = recordEdit(edit);
      schedule(key);
    },

    /** Saves at once what would have been saved in a moment. */
    flush: (): Promise<unknown> =>
      Promise.all([recovered, ...[...unsaved].map((key) => save(known.get(key)!))]),

    /** Neither store has the last keystrokes. */
    isAtRisk: (): boolean => !isJournalled && unsaved.size > 0,
  };
}
