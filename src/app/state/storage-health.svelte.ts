import { db } from '../../storage/database.ts';

export const storageHealth = $state<{ trouble?: 'full' | 'unavailable' }>({});

function isFull(error: unknown): boolean {
  const { name, inner } = error as { name?: string; inner?: unknown };
  return name === 'QuotaExceededError' || (inner ? isFull(inner) : false);
}

export function reportStorageTrouble(error: unknown): void {
  storageHealth.trouble = isFull(error) ? 'full' : 'unavailable';
}

/**
 * Writes the user's data. When space runs out, cached suites make room first. A write that still
 * fails is reported and gives undefined, so that the caller can carry on without it.
 */
export async function write<T>(save: () => Promise<T>): Promise<T | undefined> {
  try {
    return await save().catch(async (error) => {
      if (!isFull(error)) throw error;
      await db.suites.clear();
      return save();
    });
  } catch (error) {
    reportStorageTrouble(error);
  }
}
