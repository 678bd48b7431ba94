/** What this device knows the folder's files to hold, which spares reading them again. */
import type { FileEntry } from './folder.ts';
import type { FileTrouble } from './work-file.ts';

export interface FileNote extends FileEntry {
  /** The stamps of its records, or the digest of its value. */
  holds: string[];
  /** The digests of the values that its records name. */
  needs: string[];
  /** It is `waiting` while a value that it needs is not in the folder. */
  trouble?: FileTrouble | 'waiting' | 'unreadable';
}

export type Notes = Map<string, FileNote>;

/** The path of a whole copy of each value. */
export const valuePaths = (notes: Notes): Map<string, string> =>
  new Map(
    [...notes.values()]
      .filter(({ path, trouble }) => path.startsWith('values/') && !trouble)
      .map(({ path, holds }) => [holds[0], path]),
  );

export const allHeld = (notes: Notes): Set<string> =>
  new Set([...notes.values()].flatMap(({ holds }) => holds));
