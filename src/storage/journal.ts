/**
 * A page that is closing may never finish its IndexedDB writes. So each edit goes to localStorage
 * first, which is synchronous, and is struck out once the database has it.
 */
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

function read(key: string): Edit | undefined {
  try {
    return JSON.parse(localStorage.getItem(key)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Leaves a later edit of the same text in place. */
export function strikeEdit(edit: Edit): void {
  if (read(keyOf(edit))?.updatedAt === edit.updatedAt) localStorage.removeItem(keyOf(edit));
}

/** The edits of every tab, open or closed, that the database may lack. Oldest first. */
export function recordedEdits(): Edit[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => read(key) ?? []).sort((a, b) => a.updatedAt - b.updatedAt);
  } catch {
    return [];
  }
}
