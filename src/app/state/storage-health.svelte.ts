import { db } from '../../storage/database.ts';

const OPEN_TIMEOUT_MS = 4000;

export type Trouble = 'full' | 'blocked' | 'slow' | 'unavailable';

export const storageHealth = $state<{ trouble?: Trouble }>({});

class NotOpenYet extends Error {}

/** The browser has said that another tab holds up an upgrade. */
let isBlocked = false;
db.on('blocked', () => void (isBlocked = true));

/** Rejects if the database neither opens nor fails in time, so that the app can go on without it. */
export const opening: Promise<unknown> = new Promise((resolve, reject) => {
  db.open().then(() => {
    resolve(undefined);
    if (storageHealth.trouble) retryWrites();
  }, reject);
  setTimeout(() => reject(new NotOpenYet('Browser storage has not opened yet.')), OPEN_TIMEOUT_MS);
});
opening.catch(reportStorageTrouble);

/** Uses the database, or fails promptly where waiting for it could take for ever. */
export async function whenOpen<T>(use: () => Promise<T>): Promise<T> {
  if (!db.isOpen()) await opening;
  return use();
}

function isFull(error: unknown): boolean {
  const { name, inner } = error as { name?: string; inner?: unknown };
  return name === 'QuotaExceededError' || (inner ? isFull(inner) : false);
}

export function reportStorageTrouble(error: unknown): void {
  if (error instanceof NotOpenYet) storageHealth.trouble = isBlocked ? 'blocked' : 'slow';
  else storageHealth.trouble = isFull(error) ? 'full' : 'unavailable';
}

/** Runs a write of the user's data. When space runs out, cached suites make room first. */
export const makingRoom = <T>(save: () => Promise<T>): Promise<T> =>
  whenOpen(save).catch(async (error) => {
    if (!isFull(error)) throw error;
    await db.suites.clear();
    return save();
  });

/** The latest failed write of each record. */
const failed: Record<string, () => Promise<unknown>> = {};

/** A write that fails is reported and kept for another try, so that the caller can carry on. */
export async function write(record: string, save: () => Promise<unknown>): Promise<void> {
  try {
    await makingRoom(save);
    delete failed[record];
    if (Object.keys(failed).length === 0) storageHealth.trouble = undefined;
  } catch (error) {
    failed[record] = save;
    reportStorageTrouble(error);
  }
}

export async function retryWrites(): Promise<void> {
  await write('connection', () => db.open());
  for (const [record, save] of Object.entries(failed)) await write(record, save);
}
