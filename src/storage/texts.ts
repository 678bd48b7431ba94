import { db, type Text } from './database.ts';

export interface Edit extends Text {
  /** The `updatedAt` of the last version by someone else that the writer had seen. */
  base: number;
}

/**
 * The newer version wins. If neither grew out of the other, the older is set aside, not lost.
 * Returns the winner.
 */
export function saveText({ base, ...mine }: Edit): Promise<Text> {
  return db.transaction('rw', db.texts, db.setAside, async () => {
    const stored = (await db.texts.get([mine.problemId, mine.name])) ?? mine;
    const [older, newer] = stored.updatedAt > mine.updatedAt ? [mine, stored] : [stored, mine];
    const diverged = stored.writer !== mine.writer && stored.updatedAt !== base;
    if (diverged && older.text !== newer.text && older.text) await db.setAside.put(older);
    if (newer === mine) await db.texts.put(mine);
    return newer;
  });
}

export const discardSetAside = ({ problemId, name, updatedAt }: Text): Promise<void> =>
  db.setAside.delete([problemId, name, updatedAt]);

export const setAside = ({ problemId, name, text, updatedAt, writer }: Text): Promise<unknown> =>
  db.setAside.put({ problemId, name, text, updatedAt, writer });
