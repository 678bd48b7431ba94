import { db } from './database.ts';
import type { Study } from './records.ts';

export const noStudy = (problemId: string): Study => ({
  problemId,
  hintsSeen: 0,
  editorialSeen: false,
  activeMs: 0,
});

/** Help that has been seen stays seen. */
export const mergeStudies = (a: Study, b: Study = a): Study => ({
  problemId: a.problemId,
  hintsSeen: Math.max(a.hintsSeen, b.hintsSeen),
  editorialSeen: a.editorialSeen || b.editorialSeen,
  ...((a.bugShown || b.bugShown) && { bugShown: true }),
  activeMs: Math.max(a.activeMs, b.activeMs),
});

export function saveStudy(study: Study): Promise<unknown> {
  return db.transaction('rw', db.studies, async () =>
    db.studies.put(mergeStudies(study, await db.studies.get(study.problemId))),
  );
}
