/** A change to a problem, its deletion too, adds a version. So each can be undone, and imports merge by union. */
import { db, type ProblemRow } from './database.ts';
import type { Packed } from './packed.ts';

export type ProblemVersion = ProblemRow & Packed;

export async function withValues(row: ProblemRow): Promise<ProblemVersion> {
  const digests = Object.values(row.large ?? {});
  const blobs = await db.values.bulkGet(digests);
  return { ...row, values: Object.fromEntries(digests.map((digest, at) => [digest, blobs[at]!])) };
}

/** Newest first. */
export const versionsOf = async (id: string): Promise<ProblemVersion[]> =>
  Promise.all((await db.problems.where({ id }).toArray()).reverse().map(withValues));

/** The latest version of each problem, deleted or not, from the oldest problem on. */
export async function latestProblems(): Promise<ProblemVersion[]> {
  const all = (await db.problems.toArray()).sort((a, b) => a.updatedAt - b.updatedAt);
  return Promise.all([...new Map(all.map((row) => [row.id, row])).values()].map(withValues));
}

/** Within a transaction. */
export async function putVersion({ values, ...row }: ProblemVersion): Promise<void> {
  for (const [digest, blob] of Object.entries(values))
    if (!(await db.values.get(digest))) await db.values.put(blob, digest);
  await db.problems.put(row);
}

/** Two devices whose clocks are behind the last version must not give their own the same time. */
const step = (): number => 1 + (crypto.getRandomValues(new Uint16Array(1))[0] % 4096);

/** All or none. */
export function saveProblems(problems: Packed[]): Promise<void> {
  return db.transaction('rw', db.problems, db.values, async () => {
    for (const [place, { listing, file, large, values, isDeleted }] of problems.entries()) {
      const last = (await db.problems.where({ id: listing.id }).last())?.updatedAt ?? 0;
      // A contest keeps its order.
      const now = Date.now() + place;
      const updatedAt = now > last ? now : last + step();
      await putVersion({ id: listing.id, updatedAt, listing, file, large, values, isDeleted });
    }
  });
}
