/** A folder that the user chose in the browser's own dialog. */
import {
  type FileEntry,
  type Folder,
  FolderError,
  type FolderFault,
  isFolderPath,
  PLACES,
  stampOfFile,
} from '../../storage/folder/folder.ts';

const FAULTS: Record<string, FolderFault> = {
  NotAllowedError: 'forbidden',
  SecurityError: 'forbidden',
  NoModificationAllowedError: 'forbidden',
  QuotaExceededError: 'full',
  NotFoundError: 'gone',
};

function asFolderError(error: Error): never {
  throw FAULTS[error.name] ? new FolderError(FAULTS[error.name], error.message) : error;
}

function orNothing(error: Error): undefined {
  if (error.name !== 'NotFoundError') throw error;
}

const entryOf = (path: string, { size, lastModified }: File): FileEntry => ({
  path,
  stamp: stampOfFile(size, lastModified),
});

export function pickedFolder(root: FileSystemDirectoryHandle): Folder {
  async function list(): Promise<FileEntry[]> {
    const found: Promise<FileEntry | undefined>[] = [];
    // Listing the folder itself is what fails if it is gone.
    for await (const place of root.values()) {
      if (place.kind !== 'directory' || !PLACES.includes(place.name)) continue;
      for await (const handle of place.values()) {
        const path = `${place.name}/${handle.name}`;
        if (handle.kind === 'file' && isFolderPath(path))
          found.push(handle.getFile().then((file) => entryOf(path, file), orNothing));
      }
    }
    return (await Promise.all(found)).flatMap((entry) => entry ?? []);
  }

  async function handleOf(path: string, create = false): Promise<FileSystemFileHandle> {
    const [place, name] = path.split('/');
    return (await root.getDirectoryHandle(place, { create })).getFileHandle(name, { create });
  }

  async function write(path: string, contents: Blob): Promise<FileEntry> {
    const handle = await handleOf(path, true);
    // The browser writes beside the file, and swaps the two once all is written.
    await contents.stream().pipeTo(await handle.createWritable());
    return entryOf(path, await handle.getFile());
  }

  return {
    list: () => list().catch(asFolderError),
    read: (path) =>
      handleOf(path)
        .then((handle) => handle.getFile())
        .catch(orNothing),
    write: (path, contents) => write(path, contents).catch(asFolderError),
  };
}
