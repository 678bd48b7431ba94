/** The folder that `--data` names. Nothing here follows a link, so nothing reaches outside it. */
import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import {
  lstat,
  mkdir,
  open,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, Refusal } from '../../judge/base/fault.ts';
import {
  type FileEntry,
  type Folder,
  FolderError,
  type FolderFault,
  isFolderPath,
  PLACES,
  stampOfFile,
} from '../storage/folder/folder.ts';

export interface DataFolder extends Folder {
  root: string;
  write(path: string, contents: Blob | AsyncIterable<Uint8Array>): Promise<FileEntry>;
}

const FAULTS: Record<string, FolderFault> = {
  ENOENT: 'gone',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EACCES: 'forbidden',
  EPERM: 'forbidden',
  EROFS: 'forbidden',
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

function asFolderError(error: unknown): never {
  const fault = FAULTS[codeOf(error)];
  throw fault ? new FolderError(fault, messageOf(error)) : error;
}

const orNothing = (error: unknown): undefined => {
  if (codeOf(error) !== 'ENOENT') throw error;
};

const entryOf = (path: string, { size, mtimeMs }: Stats): FileEntry => ({
  path,
  stamp: stampOfFile(size, mtimeMs),
});

export async function openDataFolder(given: string, { creates = false } = {}): Promise<DataFolder> {
  let root: string;
  try {
    if (creates) await mkdir(given, { recursive: true });
    root = await realpath(given);
    await readdir(root);
  } catch (error) {
    const reasons: Record<string, string> = {
      ENOENT: 'there is no such folder',
      ENOTDIR: 'it is not a folder',
      EEXIST: 'it is not a folder',
    };
    throw new Refusal(
      `Cannot use ${given} for --data: ${reasons[codeOf(error)] ?? messageOf(error)}.`,
    );
  }

  /** Whether the place is there. */
  async function hasPlace(place: string): Promise<boolean> {
    const facts = await lstat(join(root, place)).catch(orNothing);
    if (facts && !facts.isDirectory())
      throw new FolderError(
        'forbidden',
        `“${place}” in it is a link or a file, and must be a folder.`,
      );
    return facts !== undefined;
  }

  function located(path: string): string {
    if (!isFolderPath(path)) throw new Refusal('That is not one of the folder’s files.');
    return join(root, path);
  }

  async function list(): Promise<FileEntry[]> {
    // A drive that is not mounted must not pass for an empty folder.
    await stat(root);
    const entries: FileEntry[] = [];
    for (const place of PLACES) {
      const paths = (await hasPlace(place))
        ? (await readdir(join(root, place))).map((name) => `${place}/${name}`)
        : [];
      const found = await Promise.all(
        paths.filter(isFolderPath).map(async (path) => {
          const facts = await lstat(join(root, path)).catch(orNothing);
          return facts?.isFile() ? entryOf(path, facts) : [];
        }),
      );
      entries.push(...found.flat());
    }
    return entries;
  }

  async function write(
    path: string,
    contents: Blob | AsyncIterable<Uint8Array>,
  ): Promise<FileEntry> {
    const target = located(path);
    if (!(await hasPlace(dirname(path))))
      await mkdir(dirname(target)).catch(
        (error) => codeOf(error) === 'EEXIST' || Promise.reject(error),
      );
    const unfinished = join(dirname(target), `.${randomUUID()}.tmp`);
    try {
      const bytes =
        contents instanceof Blob ? new Uint8Array(await contents.arrayBuffer()) : contents;
      await writeFile(unfinished, bytes, { flag: 'wx', flush: true });
      await rename(unfinished, target);
    } finally {
      await rm(unfinished, { force: true });
    }
    return entryOf(path, await lstat(target));
  }

  return {
    root,
    list: () => list().catch(asFolderError),
    write: (path, contents) => write(path, contents).catch(asFolderError),
    async read(path) {
      const target = located(path);
      if (!(await hasPlace(dirname(path))) || !(await lstat(target).catch(orNothing))?.isFile())
        return undefined;
      const file = await open(target, constants.O_RDONLY | constants.O_NOFOLLOW);
      return new Blob([await file.readFile().finally(() => file.close())]);
    },
  };
}
