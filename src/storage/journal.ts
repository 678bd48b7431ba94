/**
 * A page that is closing may never finish its IndexedDB writes. So each edit goes to localStorage
 * first, which is synchronous, and is struck out once the database has it.
 */
import { localKeys, readLocal } from './local.ts';
import type { TextChange } from './texts.ts';

const PREFIX = 'frontier/journal/';

/** Browsers give localStorage about five million characters, and are slow to say that it is full. */
const LONGEST = 2_000_000;

const keyOf = ({ writer, problemId, name }: TextChange): string =>
  `${PREFIX}${writer}/${problemId}/${name}`;

/** Says whether the edit was recorded: localStorage can be full or blocked. */
export function recordEdit(edit: TextChange): boolean {
  if ([edit, ...(edit.replaced ?? [])].some(({ text }) => text.length > LONGEST)) return false;
  try {
    localStorage.setItem(keyOf(edit), JSON.stringify(edit));
    return true;
  } catch {
    return false;
  }
}

/** Leaves a later edit of the same text in place. */
export function strikeEdit(edit: TextChange): void {
  const key = keyOf(edit);
  if (readLocal<TextChange>(key)?.updatedAt === edit.updatedAt) localStorage.removeItem(key);
}

/** The edits of every tab, open or closed, that the database may lack. Oldest first. */
export const recordedEdits = (): TextChange[] =>
  localKeys(PREFIX)
    .flatMap((key) => readLocal<TextChange>(key) ?? [])
    .sort((a, b) => a.updatedAt - b.updatedAt);
