/** What a calling and its shapes alone say of a case. */
import type { Json } from '../base/json.ts';
import { listed } from '../base/text.ts';
import { type Calling, fieldsOf, resultsOf } from './calling.ts';
import { describeLayout } from './layout/describe.ts';
import type { Layout } from './layout/layout.ts';
import { printInput } from './layout/print.ts';
import { checkInput, readInput } from './layout/read.ts';
import { smallerInputs } from './layout/shrink.ts';
import {
  checkOperations,
  describeOperations,
  type Operations,
  smallerOperations,
} from './operations.ts';
import { check, describe, smaller } from './shapes/dispatch.ts';
import { checkEach } from './shapes/kind.ts';
import { checkType } from './shapes/static-type.ts';

function checkWhole(calling: Calling, args: unknown[]): string | undefined {
  if (calling.kind === 'class') return checkOperations(calling, args as Operations);
  return calling.kind === 'stdio' && calling.layout
    ? checkInput(calling.layout, args[0] as string)
    : undefined;
}

/** The first limit that `args` break, as a sentence. */
export const checkShapes = (calling: Calling, args: unknown[]): string | undefined =>
  checkEach(Object.entries(fieldsOf(calling)), ([name, shape], i) => check(shape, args[i], name)) ??
  checkWhole(calling, args);

/** The first part of a right answer that its static type cannot hold, as a sentence. */
export function checkResult(calling: Calling, args: Json[], answer: Json): string | undefined {
  const isClass = calling.kind === 'class';
  return checkEach(
    resultsOf(calling, args),
    (shape, at) =>
      shape &&
      (isClass
        ? checkType(shape, (answer as Json[])[at], `answer[${at}]`)
        : checkType(shape, answer, 'answer')),
  );
}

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
  if (calling.kind === 'stdio')
    return calling.layout ? mergeAlike(describeLayout(calling.layout)) : [];
  if (calling.kind === 'class') return mergeAlike(describeOperations(calling));
  return mergeAlike(
    Object.entries(calling.params).flatMap(([name, shape]) => describe(shape, name)),
  );
}

function* smallerTexts(layout: Layout, args: Json[]): Generator<Json[]> {
  for (const values of smallerInputs(layout, readInput(layout, args[0] as string)))
    yield args.with(0, printInput(layout, values));
}

/** Sequences of simpler cases. Text for standard input is cut only where its layout is known. */
export function smallerByShape(calling: Calling, args: Json[]): Iterable<Json[]>[] {
  if (calling.kind === 'stdio') return calling.layout ? [smallerTexts(calling.layout, args)] : [];
  if (calling.kind === 'class') return [smallerOperations(calling, args as Operations)];
  return Object.values(calling.params).map(function* (shape, index) {
    for (const value of smaller(shape, args[index])) yield args.with(index, value);
  });
}
