import Dexie, { type Table } from 'dexie';
import type { Explanation } from '../../judge/explain/explanation.ts';
import type { Language } from '../../judge/language.ts';
import type { SubmitReport, Verdict } from '../../judge/verdict.ts';

/** Anything that the user types: a draft, a case of their own, notes. */
export interface Text {
  problemId: string;
  /** Such as `draft/js`. See docs/storage.md. */
  name: string;
  text: string;
  updatedAt: number;
  /** The tab that wrote this version. */
  writer: string;
}

/** What lists need of a submission. */
export interface Submission {
  id: string;
  problemId: string;
  at: number;
  language: Language;
  verdict: Verdict;
  passed: number;
  total: number;
  gas: number;
  /** The peak over the cases that passed, in bytes. */
  memory: number;
  suiteHash: string;
  /** The id of the diagnosis, once there is one. */
  mistake?: string;
}

/**
 * A problem's submissions again, as one JSON text, rewritten in the transaction that changes them.
 * Pages that need every submission read these, because IndexedDB is slow to hand over many rows.
 */
export interface History {
  problemId: string;
  text: string;
}

export interface SubmissionDetail {
  id: string;
  source: string;
  /** It has its own copy of the failing case, so it outlives the suite. */
  report: SubmitReport;
  explanation?: Explanation;
}

/** The help and the time that a solution took. */
export interface Effort {
  hintsSeen: number;
  editorialSeen: boolean;
  activeMs: number;
}

export interface Study extends Effort {
  problemId: string;
}

export interface Evidence extends Effort {
  solved: boolean;
  failures: number;
}

export type Grade = 'again' | 'hard' | 'good' | 'easy';

/** The first solve counts as a review too. */
export interface Review {
  problemId: string;
  /** The user's own date, as `2026-03-31`. */
  day: string;
  grade: Grade;
  evidence: Evidence;
  updatedAt: number;
}

/** A cache: it can always be generated again. */
export interface StoredSuite {
  problemId: string;
  hash: string;
  text: string;
}

export type Database = Dexie & {
  texts: Table<Text, [string, string]>;
  /** Versions of a text that lost to a newer one which did not build on them. */
  setAside: Table<Text, [string, string, number]>;
  submissions: Table<Submission, string>;
  submissionDetails: Table<SubmissionDetail, string>;
  histories: Table<History, string>;
  studies: Table<Study, string>;
  reviews: Table<Review, [string, string]>;
  suites: Table<StoredSuite, string>;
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

/** Sorts by time of creation. `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function newId(): string {
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  return `${Date.now().toString(36)}-${random.toString(36)}`;
}
