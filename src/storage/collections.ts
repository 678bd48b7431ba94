/** All of a person's work. The database, the export, the import and the folder read this one table. */
import canonical from 'fast-json-stable-stringify';
import type { GenericSchema } from 'valibot';
import {
  byField,
  greatest,
  latest,
  mergeContests,
  mergeSessions,
  mergeSettings,
  mergeStudies,
  ranked,
  type Rule,
} from './merge-rules.ts';
import type * as schemas from './records.ts';

/** What each collection holds, as it travels. */
export interface Records {
  versions: schemas.Version;
  setAside: schemas.SetAside;
  texts: schemas.Text;
  submissions: schemas.WholeSubmission;
  studies: schemas.Study;
  reviews: schemas.Review;
  sittings: schemas.Session;
  contests: schemas.Contest;
  marks: schemas.Mark;
  settings: schemas.Settings;
  problems: schemas.ProblemRecord;
  unknown: schemas.Unknown;
}

export type Name = keyof Records;

export type Work = { [N in Name]: Records[N][] };

export interface Collection<T> {
  /** With no key, it is one record. */
  key: (keyof T & string)[];
  index?: keyof T & string;
  /** Picked out of its module, which pages that import nothing need not load. */
  schema(all: typeof schemas): GenericSchema<unknown, unknown>;
  merge: Rule<T>;
  /** Beside the key, all that can differ between two records. Without it, any field can. */
  revision?: (keyof T & string)[];
}

/** In the order in which they are merged: whether two texts conflict depends on the versions. */
export const COLLECTIONS: { [N in Name]: Collection<Records[N]> } = {
  versions: {
    key: ['problemId', 'name', 'updatedAt', 'writer'],
    index: 'problemId',
    schema: (all) => all.version,
    merge: greatest,
    revision: ['cause'],
  },
  setAside: {
    key: ['problemId', 'name', 'updatedAt'],
    index: 'problemId',
    schema: (all) => all.setAside,
    merge: ranked(({ isDismissed }) => [+!!isDismissed]),
    revision: ['writer', 'isDismissed'],
  },
  /** The loser becomes a version. */
  texts: {
    key: ['problemId', 'name'],
    index: 'problemId',
    schema: (all) => all.text,
    merge: ranked(({ updatedAt, writer }) => [updatedAt, writer]),
    revision: ['updatedAt', 'writer'],
  },
  submissions: {
    key: ['id'],
    index: 'problemId',
    schema: (all) => all.submission,
    merge: byField(),
    revision: ['isExplained'],
  },
  studies: { key: ['problemId'], schema: (all) => all.study, merge: mergeStudies },
  reviews: {
    key: ['problemId', 'day'],
    index: 'problemId',
    schema: (all) => all.review,
    merge: latest,
  },
  sittings: { key: ['id'], schema: (all) => all.session, merge: mergeSessions },
  contests: { key: ['id'], schema: (all) => all.contest, merge: mergeContests },
  marks: { key: ['set', 'problemId'], schema: (all) => all.mark, merge: latest },
  settings: { key: [], schema: (all) => all.settings, merge: mergeSettings },
  /** Each change adds a version, and none is ever changed. */
  problems: {
    key: ['id', 'updatedAt'],
    index: 'id',
    schema: (all) => all.problemRecord,
    merge: (ours) => ours,
    revision: [],
  },
  unknown: { key: ['digest'], schema: (all) => all.unknown, merge: greatest, revision: [] },
};

export const NAMES = Object.keys(COLLECTIONS) as Name[];

export const isName = (name: string): name is Name => Object.hasOwn(COLLECTIONS, name);

export const noWork = (): Work =>
  Object.fromEntries(NAMES.map((name) => [name, []])) as unknown as Work;

type Key = string | number | (string | number)[];

const valuesOf = (record: object, fields: string[]) =>
  fields.map((field) => (record as Record<string, string | number>)[field]);

/** As the database has it. */
export function keyOf(name: Name, record: object): Key {
  const parts = valuesOf(record, COLLECTIONS[name].key);
  return parts.length > 1 ? parts : (parts[0] ?? name);
}

/** Two records with the same stamp are the same. A submission's or a problem's row is enough for it. */
export function stampOf(name: Name, record: object): string {
  const { key, revision } = COLLECTIONS[name];
  return name + canonical(revision ? valuesOf(record, [...key, ...revision]) : record);
}
