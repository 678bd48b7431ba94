/** The folder in which the user keeps their work, and what its files are called. See docs/folder.md. */

export interface FileEntry {
  /** Such as `work/a.jsonl`. */
  path: string;
  /** It changes when the file does. */
  stamp: string;
}

/** The one thing in which a picked folder, a served one and the command's differ. */
export interface Folder {
  /** The files of the four places. It fails if the folder itself is gone. */
  list(): Promise<FileEntry[]>;
  read(path: string): Promise<Blob | undefined>;
  /** A reader sees the old contents or the new, and never a part. */
  write(path: string, contents: Blob): Promise<FileEntry>;
}

export const PLACES = ['work', 'values', 'solutions', 'notes'];

/** A file directly in one of the places. No such path can lead out of the folder. */
const PATH = new RegExp(`^(${PLACES.join('|')})/(?!\\.+ *$)[^/\\\\:\\x00-\\x1f]{1,255}$`);

export const isFolderPath = (path: string): boolean => PATH.test(path);

export const stampOfFile = (size: number, modifiedAt: number): string =>
  `${size}/${Math.floor(modifiedAt)}`;

/** A sync service keeps the ending of a copy that it makes in a conflict, or puts its own after it. */
export const isWorkFile = (path: string): boolean =>
  /^work\/[^.].*\.jsonl(?!.*\.(crswap|tmp)$)/.test(path);

export const digestOfValueFile = (path: string): string | undefined =>
  /^values\/([0-9a-f]{64})\b.*\.json$/.exec(path)?.[1];

export const isConflictCopy = (path: string): boolean =>
  isWorkFile(path) && !/^work\/[a-z0-9-]+\.jsonl$/.test(path);

/** iCloud's stand-in for a file that is not on this machine. */
export const isPlaceholder = (path: string): boolean => /^(work|values)\/\..*\.icloud$/.test(path);

export type FolderFault = 'gone' | 'forbidden' | 'full' | 'unreachable';

/** The whole folder cannot be used for now. */
export class FolderError extends Error {
  override name = 'FolderError';
  readonly fault: FolderFault;

  constructor(fault: FolderFault, message: string = fault) {
    super(message);
    this.fault = fault;
  }
}

/** Nothing, where this one file cannot be read. */
export async function readText(folder: Folder, path: string): Promise<string | undefined> {
  try {
    return await (await folder.read(path))?.text();
  } catch (error) {
    if (error instanceof FolderError) throw error;
    return undefined;
  }
}
