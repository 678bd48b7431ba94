/** Takes work from elsewhere into the database: from an export, or from the folder. */
import { COLLECTIONS, NAMES, noWork, type Work } from './collections.ts';
import { db, WORK_TABLES } from './database.ts';
import { isSame, keep } from './keep.ts';
import { packProblem, problemIn } from './problem-records.ts';
import { type ProblemVersion, putVersion } from './problems.ts';
import type { ProblemRecord, WholeSubmission } from './records.ts';
import { saveSubmissions } from './submissions.ts';
import { mergeText } from './texts.ts';

export interface Source {
  valueOf(digest: string): Promise<Blob>;
  /** Every text that it has is to be kept, even one that its own writer went on from. */
  keepsEveryText?: boolean;
}

/** The records that a merge added or changed. */
export type Changes = Omit<Work, 'problems'> & { problems: ProblemVersion[] };

async function newVersions(
  records: ProblemRecord[],
  { valueOf }: Source,
): Promise<ProblemVersion[]> {
  const versions = new Map<string, ProblemVersion>();
  for (const record of records) {
    const { id, updatedAt, isDeleted } = record;
    const key = `${id} ${updatedAt}`;
    if (versions.has(key) || (await db.problems.get([id, updatedAt]))) continue;
    versions.set(key, {
      id,
      updatedAt,
      isDeleted,
      ...packProblem(await problemIn(record, valueOf)),
    });
  }
  return [...versions.values()];
}

async function mergeSubmissions(records: WholeSubmission[]): Promise<WholeSubmission[]> {
  const { merge } = COLLECTIONS.submissions;
  const given = new Map<string, WholeSubmission>();
  for (const one of records) given.set(one.id, merge(given.get(one.id) ?? one, one));
  const ids = [...given.keys()];
  const [rows, details] = await Promise.all([
    db.submissions.bulkGet(ids),
    db.submissionDetails.bulkGet(ids),
  ]);
  const changed = [...given.values()].flatMap((theirs, at) => {
    if (!rows[at]) return theirs;
    const ours = { ...rows[at], ...details[at]! };
    const merged = merge(ours, theirs);
    return isSame(merged, ours) ? [] : merged;
  });
  await saveSubmissions(changed);
  return changed;
}

/** All or none. */
export async function mergeWork(work: Work, source: Source): Promise<Changes> {
  // Waiting for a blob would end a transaction.
  const problems = await newVersions(work.problems, source);
  return db.transaction('rw', WORK_TABLES, async () => {
    const changes = { ...noWork(), problems };
    for (const name of NAMES) {
      if (name === 'problems') for (const version of problems) await putVersion(version);
      else if (name === 'submissions') changes[name] = await mergeSubmissions(work[name]);
      else if (name !== 'texts') Object.assign(changes, { [name]: await keep(name, work[name]) });
      else {
        // The newest first, so that none stands only to be displaced.
        for (const text of work.texts.toSorted((a, b) => b.updatedAt - a.updatedAt)) {
          const { isTaken, version, offer } = await mergeText(text, source.keepsEveryText);
          if (isTaken) changes.texts.push(text);
          if (version) changes.versions.push(version);
          if (offer) changes.setAside.push(offer);
        }
      }
    }
    return changes;
  });
}
