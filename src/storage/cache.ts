/** What the judge worker can always make again. It holds nothing of the user's, and is safe to delete. */
import Dexie, { type Table } from 'dexie';

type Shelf = 'suites' | 'baselines';

/** Storage that does not answer must not hold up a verdict. */
const PATIENCE_MS = 2000;

const db = new Dexie('frontier-cache', { cache: 'disabled' }) as Dexie &
  Record<Shelf, Table<unknown, string>>;

db.version(1).stores({ suites: '', baselines: '' });

/** A failure here only costs time. */
const tolerating = <T>(work: Promise<T>): Promise<T | undefined> =>
  Promise.race([
    work.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);

/** What comes back may be out of date or damaged. */
export const readCached = (shelf: Shelf, key: string): Promise<unknown> =>
  tolerating(db[shelf].get(key));

export const writeCached = (shelf: Shelf, key: string, value: unknown): Promise<unknown> =>
  tolerating(db[shelf].put(value, key));

export const dropCachedSuites = (): Promise<unknown> => tolerating(db.suites.clear());
