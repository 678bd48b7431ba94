import Dexie, { type Table } from 'dexie';
import { COLLECTIONS, NAMES } from './collections.ts';
import type { FileNote } from './folder/notes.ts';
import type { Packed } from './packed.ts';
import type {
  Contest,
  Mark,
  Review,
  Session,
  SetAside,
  Settings,
  Study,
  Submission,
  SubmissionDetail,
  Text,
  Unknown,
  Version,
} from './records.ts';
import { isListText, marksIn } from './upgrades.ts';

/** Its large fields are in `values`, by their digests. */
export interface ProblemRow extends Omit<Packed, 'values'> {
  id: string;
  updatedAt: number;
}

export type Database = Dexie & {
  texts: Table<Text, [string, string]>;
  versions: Table<Version, [string, string, number, string]>;
  /** Texts that lost a conflict. They are offered until the user has taken or dismissed them. */
  setAside: Table<SetAside, [string, string, number]>;
  submissions: Table<Submission, string>;
  submissionDetails: Table<SubmissionDetail, string>;
  /**
   * A problem's submissions again, as one JSON text, rewritten in the transaction that changes them.
   * Pages that need every submission read these, because IndexedDB is slow to hand over many rows.
   */
  histories: Table<{ problemId: string; text: string }, string>;
  studies: Table<Study, string>;
  reviews: Table<Review, [string, string]>;
  sittings: Table<Session, string>;
  contests: Table<Contest, string>;
  marks: Table<Mark, [string, string]>;
  settings: Table<Settings, string>;
  /** Each saved state of the user's own problems. The latest of an id is the problem. */
  problems: Table<ProblemRow, [string, number]>;
  values: Table<Blob, string>;
  unknown: Table<Unknown, string>;
  /** A cache: what each file in the user's folder held when it was last read or written. */
  folderFiles: Table<FileNote, string>;
  /** The folder that was picked on this device. */
  handles: Table<FileSystemDirectoryHandle, 'folder'>;
};

// Dexie's query cache clones every row, which nearly doubles the time to read a long history.
export const db = new Dexie('frontier', { cache: 'disabled' }) as Database;

const collectionStores = NAMES.map((name) => {
  const { key, index } = COLLECTIONS[name];
  const primary = key.length > 1 ? `[${key.join('+')}]` : (key[0] ?? '');
  return [name, index ? `${primary}, ${index}` : primary];
});

/** Where parts of the collections rest. */
const PARTS = { submissionDetails: 'id', histories: 'problemId', values: '' };

export const WORK_TABLES = [...NAMES, ...Object.keys(PARTS)];

// Dexie adds the stores that an earlier version lacks. None that holds work is ever removed or
// given another key, so that a tab of an older build can go on beside a newer one.
db.version(4)
  .stores({
    ...Object.fromEntries(collectionStores),
    ...PARTS,
    folderFiles: 'path',
    handles: '',
  })
  .upgrade(async (transaction) => {
    const { texts, setAside, marks, problems } = transaction as unknown as Database;
    await marks.bulkPut(marksIn([...(await texts.toArray()), ...(await setAside.toArray())]));
    for (const table of [texts, setAside]) await table.filter(isListText).delete();
    // A listing is derived from its file, and now counts the samples.
    for (const row of await problems.toArray()) {
      const { examples } = JSON.parse(await Dexie.waitFor(row.file.text()));
      await problems.put({ ...row, listing: { ...row.listing, sampleCount: examples.length } });
    }
  });

// Suites have a database of their own, in cache.ts.
db.version(5)
  .stores({ suites: null })
  .upgrade(async (transaction) => {
    // Version 4 kept the contests that came from a newer device, without knowing what they were.
    const { unknown, contests } = transaction as unknown as Database;
    const kept = await unknown.filter(({ collection }) => collection === 'contests').toArray();
    if (kept.length === 0) return;
    const { checkRecord } = await Dexie.waitFor(import('./arriving.ts'));
    for (const { digest, record } of kept) {
      if (checkRecord('contests', record).kind !== 'sound') continue;
      const contest = record as Contest;
      const stored = (await contests.get(contest.id)) ?? contest;
      await contests.put(COLLECTIONS.contests.merge(stored, contest));
      await unknown.delete(digest);
    }
  });

/** Sorts by time of creation. `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function newId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return `${Date.now().toString(36)}-${random.toString(36)}`;
}
