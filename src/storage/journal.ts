/**
 * A page that is closing may never finish its IndexedDB writes. So each edit goes to localStorage
 * first, which is synchronous, and is struck out once the database has it.
 */
import { localKeys, readLocal } from './local.ts';
import type { Edit } from './texts.ts';

const PREFIX = 'frontier/journal/';

const keyOf = ({ writer, problemId, name }: Edit): string =>
  `${PREFIX}${writer}/${problemId}/${name}`;

/** Says whether the edit was recorded: localStorage can be full or blocked. */
export function recordEdit(edit: Edit): boolean {
  try {
    localStorage.setItem(keyOf(edit), JSON.stringify(edit));
    return true;
  } catch {
    return false;
  }
}

/** Leaves a later edit of the same text in place. */
export function strikeEdit(edit: Edit): void {
  const key = keyOf(edit);
  if (readLocal<Edit>(key)?.updatedAt === edit.updatedAt) localStorage.removeItem(key);
}

/** The edits of every tab, open or closed, that the database may lack. Oldest first. */
export const recordedEdits = (): Edit[] =>
  localKeys(PREFIX)
    .flatMap((key) => readLocal<Edit>(key) ?? [])
    .sort((a, b) => a.updatedAt - b.updatedAt);
