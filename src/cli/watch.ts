import { unwatchFile, watchFile } from 'node:fs';

/**
 * Starts `task` now and after each save, aborting the one before. It polls the path, because many
 * editors save by replacing the file, which ends a watch on the file itself. Once `until` settles,
 * it gives the result of the last task.
 */
export async function onEachSave<T>(
  path: string,
  until: Promise<unknown>,
  task: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  let current = new AbortController();
  watchFile(path, { interval: 200 }, () => {
    current.abort();
    current = new AbortController();
    last = task(current.signal);
  });
  let last = task(current.signal);
  await until;
  unwatchFile(path);
  return last;
}
