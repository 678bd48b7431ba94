/** Reads the collections out of the database, in the form in which they travel. */
import type { Name, Records, Work } from './collections.ts';
import { db, type ProblemRow } from './database.ts';
import { split } from './problem-records.ts';
import { withValues } from './problems.ts';
import type { ProblemRecord, Submission } from './records.ts';
import { allSubmissions } from './submissions.ts';

/** Large fields as JSON, by digest. */
export type Values = Map<string, Blob>;

/** Enough of each record for its key and its stamp. */
export const rowsOf = (name: Name): Promise<object[]> =>
  name === 'submissions' ? allSubmissions() : db.table(name).toArray();

async function problemRecord(row: ProblemRow, found: Values): Promise<ProblemRecord> {
  const { id, updatedAt, isDeleted, file, large: apart, values: stored } = await withValues(row);
  // Up to version 3, a file held all of its fields.
  const { head, large, values } = split(JSON.parse(await file.text()));
  for (const [digest, blob] of Object.entries({ ...values, ...stored })) found.set(digest, blob);
  const digests = { ...large, ...apart };
  return {
    id,
    updatedAt,
    isDeleted,
    problem: head,
    large: Object.keys(digests).length > 0 ? digests : undefined,
  };
}

/** The whole records for some of `rowsOf`. The large fields that they name are added to `values`. */
export async function recordsOf<N extends Name>(
  name: N,
  rows: object[],
  values: Values,
): Promise<Work[N]> {
  const records: Records[Name][] = [];
  if (name === 'submissions') {
    const details = await db.submissionDetails.bulkGet((rows as Submission[]).map(({ id }) => id));
    for (const [at, row] of (rows as Submission[]).entries())
      records.push({ ...row, ...details[at]! });
  } else if (name === 'problems') {
    for (const row of rows as ProblemRow[]) records.push(await problemRecord(row, values));
  } else return rows as Work[N];
  return records as Work[N];
}
