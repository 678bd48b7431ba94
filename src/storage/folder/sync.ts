/** One round of keeping the database and the folder alike. */
import { type Name, NAMES, stampOf } from '../collections.ts';
import { db } from '../database.ts';
import type { Changes } from '../merge.ts';
import { type Folder, isConflictCopy, isPlaceholder } from './folder.ts';
import { allHeld, type FileNote, type Notes } from './notes.ts';
import { writePlainFiles } from './plain-files.ts';
import { newOpenFile, publish, type Published } from './publish.ts';
import { takeIn } from './take-in.ts';

export interface Troubled {
  path: string;
  trouble: NonNullable<FileNote['trouble']> | 'conflict' | 'placeholder';
}

export interface Round {
  /** What came in, if any file was read. */
  changes?: Changes;
  troubled: Troubled[];
}

/**
 * Rounds must not overlap, even between tabs. None keeps a list of what is still to be written: each
 * compares the database with the folder, so a crash, a new folder or a lost file needs no special care.
 */
export function createSync(folder: Folder) {
  const open = newOpenFile();
  /** The collections that may hold something which the folder lacks. */
  const unchecked = new Set(NAMES);
  let unwritten: Published[] = [];
  let isFirst = true;
  let lastListing = '';
  let troubled: Troubled[] = [];

  async function round(): Promise<Round> {
    const entries = (await folder.list()).sort((a, b) => (a.path < b.path ? -1 : 1));
    const listing = JSON.stringify(entries);
    const mayRecover = troubled.some(({ trouble }) => trouble === 'unreadable');
    if (listing === lastListing && unchecked.size === 0 && !mayRecover) return { troubled };

    const notes: Notes = new Map((await db.folderFiles.toArray()).map((note) => [note.path, note]));
    const before = allHeld(notes);
    const changes = await takeIn(folder, entries, notes, isFirst);
    const after = changes ? allHeld(notes) : before;
    const gone = [...before].filter((stamp) => !after.has(stamp));
    const names = NAMES.filter(
      (name) =>
        unchecked.has(name) ||
        changes?.[name].length ||
        gone.some((stamp) => stamp.startsWith(name)),
    );
    unchecked.clear();
    try {
      unwritten = unwritten.concat(await publish(folder, notes, names, open));
      // A record that is gone was lost only if it had to be written again. Otherwise a later one replaced it.
      const hasLost =
        gone.length > 0 && unwritten.some(({ name, row }) => before.has(stampOf(name, row)));
      await writePlainFiles(folder, entries, unwritten, isFirst || hasLost);
    } catch (error) {
      for (const name of NAMES) unchecked.add(name);
      throw error;
    }
    const hasWritten = unwritten.length > 0;
    [unwritten, isFirst, lastListing] = [[], false, hasWritten ? '' : listing];
    troubled = entries.flatMap(({ path }): Troubled[] => {
      const trouble =
        notes.get(path)?.trouble ??
        (isConflictCopy(path) ? 'conflict' : isPlaceholder(path) ? 'placeholder' : undefined);
      return trouble ? [{ path, trouble }] : [];
    });
    return { changes, troubled };
  }

  return {
    round,
    /** The database has changed in this collection. */
    touch: (name: Name): void => void unchecked.add(name),
    hasUnchecked: (): boolean => unchecked.size > 0,
  };
}
