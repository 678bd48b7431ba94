import { COLLECTIONS } from './collections.ts';
import { db } from './database.ts';
import type { Text, Version } from './records.ts';
import { asVersion, keepVersion } from './versions.ts';

export interface TextChange extends Text {
  /** The `updatedAt` of the last version by someone else that the writer had seen. */
  base: number;
  /** What the writer has replaced since its last save. They are stored together, or not at all. */
  replaced?: Version[];
}

export const isNewer = (a: Text, b: Text): boolean =>
  (a.updatedAt !== b.updatedAt || a.writer !== b.writer) && COLLECTIONS.texts.merge(a, b) === a;

/** Whoever holds `held` has had `text` too, or what its own writer made of it. */
const hasSeen = (held: Text[], text: Text): boolean =>
  held.some(
    (one) =>
      one.problemId === text.problemId &&
      one.name === text.name &&
      (one.text === text.text || (one.writer === text.writer && one.updatedAt >= text.updatedAt)),
  );

const versionsBeside = ({ problemId }: Text): Promise<Version[]> =>
  db.versions.where({ problemId }).toArray();

/** The newer text stands, and is returned. Only its own writer's typing replaces it for good. */
export function saveText({ base, replaced = [], ...mine }: TextChange): Promise<Text> {
  return db.transaction('rw', db.texts, db.versions, db.setAside, async () => {
    const stored = (await db.texts.get([mine.problemId, mine.name])) ?? mine;
    const [older, newer] = isNewer(stored, mine) ? [mine, stored] : [stored, mine];
    for (const version of replaced) await keepVersion(version);
    if (older.writer !== newer.writer && older.text !== newer.text) {
      const conflict = stored.updatedAt !== base && !hasSeen(await versionsBeside(mine), older);
      await keepVersion(asVersion(older, conflict ? 'conflict' : 'edit'), conflict);
    }
    if (newer === mine) await db.texts.put(mine);
    return newer;
  });
}

/**
 * Takes in a text from elsewhere, within a transaction that has taken in its versions. There is a
 * conflict only if nobody had seen the loser, which is then offered back.
 */
export async function mergeText(theirs: Text, keepsEveryText = false) {
  const ours = await db.texts.get([theirs.problemId, theirs.name]);
  const stands = !ours || isNewer(theirs, ours);
  if (stands) await db.texts.put(theirs);
  if (!ours || ours.text === theirs.text) return { isTaken: !ours };

  const [winner, loser] = stands ? [theirs, ours] : [ours, theirs];
  const isConflict = !hasSeen([winner, ...(await versionsBeside(loser))], loser);
  const version = asVersion(loser, isConflict ? 'conflict' : 'import');
  const isKept = (isConflict || keepsEveryText) && (await keepVersion(version, isConflict));
  return { isTaken: stands, version: isKept && version, offer: isKept && isConflict && loser };
}
