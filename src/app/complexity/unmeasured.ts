/** The ids of solves whose growth is still owed, so that a closed tab or a contest only delays it. */
import { readLocal, writeLocal } from '../../storage/local.ts';

const KEY = 'frontier/unmeasured';

export const unmeasured = (): string[] => readLocal<string[]>(KEY) ?? [];

export const noteUnmeasured = (id: string): void => writeLocal(KEY, [...unmeasured(), id]);

export function dropUnmeasured(id: string): void {
  const others = unmeasured().filter((other) => other !== id);
  writeLocal(KEY, others);
}
