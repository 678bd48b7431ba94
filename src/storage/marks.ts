/** Sets of problems: the user's lists, and those that are starred, skipped or solved elsewhere. */
import { db } from './database.ts';
import { keep } from './keep.ts';
import type { Mark } from './records.ts';

export type MarkChange = Omit<Mark, 'updatedAt'>;

/** All or none. It gives the changes that would undo these. */
export function setMarks(changes: MarkChange[]): Promise<MarkChange[]> {
  return db.transaction('rw', db.marks, async () => {
    const before = await db.marks.bulkGet(
      changes.map(({ set, problemId }): [string, string] => [set, problemId]),
    );
    const dated = changes.map((change, at) => ({
      ...change,
      updatedAt: Math.max(Date.now(), (before[at]?.updatedAt ?? 0) + 1),
    }));
    await keep('marks', dated);
    return changes.map(({ set, problemId }, at) => before[at] ?? { set, problemId, isIn: false });
  });
}

/** Those that are in their set. */
export const allMarks = async (): Promise<Mark[]> =>
  (await db.marks.toArray()).filter(({ isIn }) => isIn);
