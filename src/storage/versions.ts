/** The one way in which a text leaves its place: it becomes a version. None is ever deleted. */
import { db } from './database.ts';
import type { Text, Version } from './records.ts';

export type Cause = Version['cause'];

const bare = ({ problemId, name, text, updatedAt, writer }: Text): Text => ({
  problemId,
  name,
  text,
  updatedAt,
  writer,
});

export const asVersion = (text: Text, cause: Cause): Version => ({ ...bare(text), cause });

/** Says whether the version is new here. The loser of a conflict is also offered back. */
export async function keepVersion(version: Version, offer = false): Promise<boolean> {
  const { problemId, name, updatedAt, writer, text } = version;
  if (!text.trim() || (await db.versions.get([problemId, name, updatedAt, writer]))) return false;
  await db.versions.add(version);
  if (offer) await db.setAside.put(bare(version));
  return true;
}

/** Ends the offer of a text that was set aside. It stays among the versions. */
export function dismissSetAside(text: Text): Promise<void> {
  return db.transaction('rw', db.versions, db.setAside, async () => {
    await keepVersion(asVersion(text, 'conflict'));
    await db.setAside.put({ ...text, isDismissed: true });
  });
}

export interface ProblemTexts {
  texts: Text[];
  versions: Version[];
  setAside: Text[];
}

export const textsOf = async (problemId: string): Promise<ProblemTexts> => ({
  texts: await db.texts.where({ problemId }).toArray(),
  versions: await db.versions.where({ problemId }).toArray(),
  setAside: (await db.setAside.where({ problemId }).toArray()).filter(
    ({ isDismissed }) => !isDismissed,
  ),
});
