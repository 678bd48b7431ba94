/** A change to a problem, its deletion too, adds a version. So each can be undone, and imports merge by union. */
import { MB } from '../../judge/base/limits.ts';
import { db, type ProblemVersion } from './database.ts';

/** The one before the latest is always kept. Older ones are, up to this many and this size in all. */
const KEPT = { versions: 20, bytes: 32 * MB };

export type Packed = Pick<ProblemVersion, 'listing' | 'file' | 'isDeleted'>;

/** Newest first. */
export const versionsOf = async (id: string): Promise<ProblemVersion[]> =>
  (await db.problems.where({ id }).toArray()).reverse();

/** The latest version of each problem, deleted or not, from the oldest problem on. */
export async function latestProblems(): Promise<ProblemVersion[]> {
  const all = (await db.problems.toArray()).sort((a, b) => a.updatedAt - b.updatedAt);
  return [...new Map(all.map((version) => [version.id, version])).values()];
}

/** All or none. */
export function saveProblems(problems: Packed[]): Promise<void> {
  return db.transaction('rw', db.problems, async () => {
    for (const [place, { listing, file, isDeleted }] of problems.entries()) {
      const earlier = await versionsOf(listing.id);
      // A contest keeps its order.
      const updatedAt = Math.max(Date.now() + place, (earlier[0]?.updatedAt ?? 0) + 1);
      await db.problems.put({ id: listing.id, updatedAt, listing, file, isDeleted });
      let bytes = 0;
      const spare = earlier
        .slice(1)
        .filter(({ file }, at) => (bytes += file.size) > KEPT.bytes || at >= KEPT.versions);
      await db.problems.bulkDelete(
        spare.map(({ id, updatedAt }): [string, number] => [id, updatedAt]),
      );
    }
  });
}
