import { dropCachedSuites } from '../../storage/cache.ts';
import { db } from '../../storage/database.ts';

const OPEN_TIMEOUT_MS = 4000;

export type Trouble = 'full' | 'blocked' | 'slow' | 'unavailable';

/** `openings` counts the times that the database has opened after trouble. */
export const storageHealth = $state<{ trouble?: Trouble; openings: number }>({ openings: 0 });

class NotOpenYet extends Error {}

/** The browser has said that another tab holds up an upgrade. */
let isBlocked = false;
db.on('blocked', () => void (isBlocked = true));

class StorageFull extends Error {
  constructor() {
    super('The browser has no room left. Free some space on this disk, and try again.');
  }
}

/** Rejects if the database neither opens nor fails in time, so that the app can go on without it. */
function open(): Promise<void> {
  const opened = new Promise<void>((resolve, reject) => {
    db.open().then(() => {
      resolve();
      if (!storageHealth.trouble) return;
      storageHealth.openings++;
      writeFailed();
    }, reject);
    setTimeout(
      () => reject(new NotOpenYet('Browser storage has not opened yet.')),
      OPEN_TIMEOUT_MS,
    );
  });
  opened.catch(reportStorageTrouble);
  return opened;
}

let opening = open();

/** Uses the database, or fails promptly where waiting for it could take for ever. */
export async function whenOpen<T>(use: () => Promise<T>): Promise<T> {
  if (!db.isOpen()) await opening;
  return use();
}

function isFull(error: unknown): boolean {
  const { name, inner } = error as { name?: string; inner?: unknown };
  return (
    error instanceof StorageFull || name === 'QuotaExceededError' || (inner ? isFull(inner) : false)
  );
}

export function reportStorageTrouble(error: unknown): void {
  if (error instanceof NotOpenYet) storageHealth.trouble = isBlocked ? 'blocked' : 'slow';
  else storageHealth.trouble = isFull(error) ? 'full' : 'unavailable';
}

/** Runs a write of the user's data. When space runs out, cached suites make room first. */
export const makingRoom = <T>(save: () => Promise<T>): Promise<T> =>
  whenOpen(save).catch(async (error) => {
    if (!isFull(error)) throw error;
    await dropCachedSuites();
    return save().catch((again) => Promise.reject(isFull(again) ? new StorageFull() : again));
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

async function writeFailed(): Promise<void> {
  // Otherwise the notice stays until the last of them is saved.
  if (Object.keys(failed).length === 0) storageHealth.trouble = undefined;
  for (const [record, save] of Object.entries(failed)) await write(record, save);
}

export function retryWrites(): void {
  opening = open();
}
