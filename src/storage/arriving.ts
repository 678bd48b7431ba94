/** Checks a record that comes from outside. It is kept as it came, with any field that is unknown here. */
import canonical from 'fast-json-stable-stringify';
import * as v from 'valibot';
import { clip } from '../../judge/base/text.ts';
import { digestOf } from '../../judge/problem/suite.ts';
import { COLLECTIONS, isName, type Name, type Records } from './collections.ts';
import * as schemas from './records.ts';

export type Arriving =
  | { kind: 'sound'; name: Name; record: Records[Name] }
  | { kind: 'unsound'; path?: string; why: string };

export function checkRecord(collection: string, record: unknown): Arriving {
  if (!isName(collection) || collection === 'unknown') {
    const digest = digestOf([collection, canonical(record)]);
    return { kind: 'sound', name: 'unknown', record: { digest, collection, record } };
  }
  const parsed = v.safeParse(COLLECTIONS[collection].schema(schemas), record, { abortEarly: true });
  if (parsed.success) return { kind: 'sound', name: collection, record: record as Records[Name] };
  const [issue] = parsed.issues;
  return { kind: 'unsound', path: v.getDotPath(issue) ?? undefined, why: clip(issue.message, 120) };
}

/** The name and the record under which a stored one leaves again. */
export function asItCame(name: Name, record: Records[Name]): [collection: string, record: unknown] {
  if (name !== 'unknown') return [name, record];
  const { collection, record: kept } = record as Records['unknown'];
  return [collection, kept];
}
