/** What a calling and its shapes alone say of a case. */
import type { Json } from '../base/json.ts';
import { listed } from '../base/text.ts';
import { type Calling, fieldsOf } from './calling.ts';
import {
  checkOperations,
  describeOperations,
  type Operations,
  smallerOperations,
} from './operations.ts';
import { check, describe, smaller } from './shapes/dispatch.ts';
import { checkEach } from './shapes/kind.ts';

/** The first limit that `args` break, as a sentence. */
export const checkShapes = (calling: Calling, args: unknown[]): string | undefined =>
  checkEach(Object.entries(fieldsOf(calling)), ([name, shape], i) => check(shape, args[i], name)) ??
  (calling.kind === 'class' ? checkOperations(calling, args as Operations) : undefined);

/** Says once what is said of several names: "`a` is 0 or 1." and "`b` is 0 or 1." become one. */
function mergeAlike(sentences: string[]): string[] {
  const subjects = new Map<string, Set<string>>();
  for (const sentence of sentences) {
    const [, name, predicate] = /^(`[^`]+`)(.*)/s.exec(sentence) ?? ['', '', sentence];
    subjects.set(predicate, (subjects.get(predicate) ?? new Set<string>()).add(name));
  }
  return [...subjects].map(([predicate, names]) => {
    const list = listed(names);
    return names.size > 1 ? `Each of ${list}${predicate}` : list + predicate;
  });
}

/** The limits, as Markdown sentences. */
export function describeShapes(calling: Calling): string[] {
  if (calling.kind === 'stdio') return [];
  if (calling.kind === 'class') return mergeAlike(describeOperations(calling));
  return mergeAlike(
    Object.entries(calling.params).flatMap(([name, shape]) => describe(shape, name)),
  );
}

/** Sequences of simpler cases. Text for standard input has a format of its own, so it is never cut. */
export function smallerByShape(calling: Calling, args: Json[]): Iterable<Json[]>[] {
  if (calling.kind === 'stdio') return [];
  if (calling.kind === 'class') return [smallerOperations(calling, args as Operations)];
  return Object.values(calling.params).map(function* (shape, index) {
    for (const value of smaller(shape, args[index])) yield args.with(index, value);
  });
}
