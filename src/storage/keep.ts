import canonical from 'fast-json-stable-stringify';
import { COLLECTIONS, keyOf, type Name, type Records } from './collections.ts';
import { db } from './database.ts';

/** The collections whose records are stored just as they travel, and displace nothing. */
export type PlainName = Exclude<Name, 'texts' | 'submissions' | 'problems'>;

export const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

/** Merges records with those that are stored, and gives the ones that this changed. */
export function keep<N extends PlainName>(name: N, records: Records[N][]): Promise<Records[N][]> {
  const [table, { key, merge }] = [db.table<Records[N]>(name), COLLECTIONS[name]];
  return db.transaction('rw', table, async () => {
    const changed: Records[N][] = [];
    for (const record of records) {
      const stored = await table.get(keyOf(name, record));
      const merged = stored ? merge(stored, record) : record;
      // A merge may fill in a field, which by itself is no change.
      if (stored && isSame(merged, merge(stored, stored))) continue;
      await table.put(merged, key.length > 0 ? undefined : name);
      changed.push(merged);
    }
    return changed;
  });
}
