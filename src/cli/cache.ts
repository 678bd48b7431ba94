import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'frontier');

/** Keeps one value under each `name`, for as long as its `key` stands. A failure only costs time. */
export async function cached<T>(name: string, key: string, make: () => Promise<T>): Promise<T> {
  const path = join(FOLDER, `${name}.json`);
  const stored = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  if (stored?.key === key) return stored.value;
  const value = await make();
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, JSON.stringify({ key, value })))
    .catch(() => {});
  return value;
}
