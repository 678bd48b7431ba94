import { watchFile } from 'node:fs';

/**
 * Starts `task` now and after each save, aborting the one before. It polls the path, because many
 * editors save by replacing the file, which ends a watch on the file itself.
 */
export function onEachSave(path: string, task: (signal: AbortSignal) => unknown): Promise<never> {
  let current: AbortController | undefined;
  function restart(): void {
    current?.abort();
    current = new AbortController();
    task(current.signal);
  }
  watchFile(path, { interval: 200 }, restart);
  restart();
  return new Promise(() => {});
}
