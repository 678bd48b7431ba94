import Dexie, { type Table } from 'dexie';
import type { Yardsticks } from '../../judge/judging/costs.ts';
import type { Listing } from '../../judge/problem/listing.ts';
import type { Review, Study, Submission, SubmissionDetail, Text, Version } from './records.ts';

export interface ProblemVersion {
  id: string;
  updatedAt: number;
  isDeleted?: boolean;
  listing: Listing;
  /** As JSON. A blob is read only when it is wanted, and reaches a worker without being copied. */
  file: Blob;
}

export type Database = Dexie & {
  texts: Table<Text, [string, string]>;
  versions: Table<Version, [string, string, number, string]>;
  /** Texts that lost a conflict, until the user has taken or dismissed them. */
  setAside: Table<Text, [string, string, number]>;
  submissions: Table<Submission, string>;
  submissionDetails: Table<SubmissionDetail, string>;
  /**
   * A problem's submissions again, as one JSON text, rewritten in the transaction that changes them.
   * Pages that need every submission read these, because IndexedDB is slow to hand over many rows.
   */
  histories: Table<{ problemId: string; text: string }, string>;
  studies: Table<Study, string>;
  reviews: Table<Review, [string, string]>;
  /** Each saved state of the user's own problems. The latest of an id is the problem. */
  problems: Table<ProblemVersion, [string, number]>;
  /** A cache: it can always be generated again. */
  suites: Table<
    { problemId: string; hash: string; text: string; yardsticks?: Record<string, Yardsticks> },
    string
  >;
};

// Dexie's query cache clones every row, which nearly doubles the time to read a long history.
export const db = new Dexie('frontier', { cache: 'disabled' }) as Database;

db.version(1).stores({
  texts: '[problemId+name], problemId',
  setAside: '[problemId+name+updatedAt], problemId',
  submissions: 'id, problemId',
  submissionDetails: 'id',
  histories: 'problemId',
  studies: 'problemId',
  reviews: '[problemId+day], problemId',
  suites: 'problemId',
});

// Stores are only ever added, so that a tab of an older build can go on beside a newer one.
db.version(2).stores({ versions: '[problemId+name+updatedAt+writer], problemId' });

db.version(3).stores({ problems: '[id+updatedAt], id' });

// A listing is derived from its file, and now counts the samples.
db.version(4).upgrade(async (transaction) => {
  const problems = transaction.table<ProblemVersion>('problems');
  for (const version of await problems.toArray()) {
    const { examples } = JSON.parse(await Dexie.waitFor(version.file.text()));
    await problems.put({
      ...version,
      listing: { ...version.listing, sampleCount: examples.length },
    });
  }
});

/** Sorts by time of creation. `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function newId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return `${Date.now().toString(36)}-${random.toString(36)}`;
}
