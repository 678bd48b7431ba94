import { stampOfFile } from '../../src/storage/folder/folder.ts';

let clock = 0;

/** A folder in memory. `files` has each one's text, and `written` the paths that were written through it. */
export function memoryFolder() {
  const [files, written] = [new Map(), []];
  const entryOf = (path) => ({
    path,
    stamp: stampOfFile(files.get(path).text.length, files.get(path).at),
  });
  const folder = {
    files,
    written,
    /** While this is set, every write throws it. */
    failure: undefined,
    text: (path) => files.get(path)?.text,
    put: (path, text) => void files.set(path, { text, at: ++clock }),
    paths: (place) => [...files.keys()].filter((path) => path.startsWith(`${place}/`)),
    list: async () => [...files.keys()].map(entryOf),
    read: async (path) => (files.has(path) ? new Blob([files.get(path).text]) : undefined),
    async write(path, contents) {
      if (folder.failure) throw folder.failure;
      folder.put(path, await contents.text());
      written.push(path);
      return entryOf(path);
    },
  };
  return folder;
}
