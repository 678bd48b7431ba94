/** Compares an answer with the expected one, for a problem that has no checker. */
import { type Json, type JsonText, typeOfValue } from '../base/json.ts';
import type { Calling } from '../problem/calling.ts';
import { differenceBetween, type OutputRules, readFlags } from '../problem/compare-output.ts';
import { shapesIn } from '../problem/shapes/shape.ts';
import type { Comparison } from '../problem/spec.ts';
import { isPackage, type OwnProblem } from './format.ts';

/** What LeetCode allows a returned decimal. */
export const RETURNED_TOLERANCE = 1e-5;

/** What nearly any contest would allow. A relative error as large would let a sum of money be a cent out. */
export const SURELY_ALLOWED = { absolute: 1e-6, relative: 1e-12 };

/** Further apart than the last of these, two decimals are simply different numbers. */
const OFFERED_TOLERANCES = [1e-6, 1e-5, 1e-4, 1e-3, 1e-2];

export function comparisonOf(problem: OwnProblem, calling: Calling): Comparison {
  const { isAnyOrder, isAnyOrderWithin, tolerance, obstacle, tests } = problem;
  const order = { isAnyOrder, isAnyOrderWithin };
  if (calling.kind !== 'stdio')
    return { ...order, flags: [], tolerance: tolerance ?? RETURNED_TOLERANCE };
  // A checker that cannot run has flags of its own, and may mind what the default one does not.
  const flags = !obstacle ? problem.flags : tests.length > 0 ? ['case_sensitive'] : [];
  // A package says exactly how its outputs are compared, and so does a flag.
  const isSettled =
    !!tolerance || isPackage(problem) || flags.some((flag) => flag.startsWith('float_'));
  return { ...order, flags, tolerance, isToleranceUnknown: !isSettled };
}

export function rulesOf({ flags, tolerance, isToleranceUnknown }: Comparison): OutputRules {
  const stated = tolerance ? { absolute: tolerance, relative: tolerance } : undefined;
  return {
    ...readFlags(flags),
    decimals: stated ?? (isToleranceUnknown ? SURELY_ALLOWED : undefined),
  };
}

/** Whatever else a problem allows, it is not a value of another type. Null may stand for any. */
export function isOfAnotherType(actual: JsonText, expected: JsonText): boolean {
  const [mine, right] = [typeOfValue(actual), typeOfValue(expected)];
  return mine === 'other' || (mine !== right && right !== 'null');
}

function inOrder(a: Json, b: Json): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length - b.length || (a.map((item, at) => inOrder(item, b[at])).find(Boolean) ?? 0);
  const [left, right] = [JSON.stringify(a), JSON.stringify(b)];
  return Number(left > right) - Number(left < right);
}

/** `levels` says for each level of lists, from the outermost, whether its order is free. */
function arranged(value: Json, [isFree, ...deeper]: (boolean | undefined)[]): Json {
  if (!Array.isArray(value) || !(isFree || deeper.includes(true))) return value;
  const items = value.map((item) => arranged(item, deeper));
  return isFree ? items.sort(inOrder) : items;
}

/** The items of printed text are its lines, and within them are its words. */
function arrangedText(text: string, { isAnyOrder, isAnyOrderWithin }: Comparison): string {
  if (!isAnyOrder && !isAnyOrderWithin) return text;
  const keyOf = (word: string): Json => (Number.isFinite(+word) ? +word : word.toLowerCase());
  const lines = text
    .split('\n')
    .map((line) => line.match(/\S+/g) ?? [])
    .map((words) =>
      isAnyOrderWithin ? words.toSorted((a, b) => inOrder(keyOf(a), keyOf(b))) : words,
    );
  if (isAnyOrder) lines.sort((a, b) => inOrder(a.map(keyOf), b.map(keyOf)));
  return lines.map((words) => words.join(' ')).join('\n');
}

/** It reads no further than the shorter text, where sorting would take in a runaway output whole. */
function haveAsManyWords(texts: string[]): boolean {
  const [mine, right] = texts.map((text) => text.matchAll(/\S+/g));
  while (!right.next().done) if (mine.next().done) return false;
  return !!mine.next().done;
}

function answersInDecimals(calling: Exclude<Calling, { kind: 'stdio' }>): boolean {
  const answers =
    calling.kind === 'class'
      ? Object.values(calling.methods).flatMap(({ returns }) => returns ?? [])
      : [calling.returns ?? Object.values(calling.params)[calling.answerIn!]];
  return answers.flatMap(shapesIn).some(({ kind }) => kind === 'float');
}

export function isAlike(
  calling: Calling,
  comparison: Comparison,
  actual: JsonText,
  expected: JsonText,
): boolean {
  if (actual === expected) return true;
  const { tolerance, isAnyOrder, isAnyOrderWithin } = comparison;
  const both: Json[] = [JSON.parse(actual), JSON.parse(expected)];
  if (calling.kind === 'stdio') {
    if ((isAnyOrder || isAnyOrderWithin) && !haveAsManyWords(both as string[])) return false;
    const [output, answer] = both.map((text) => arrangedText(text as string, comparison));
    return !differenceBetween(output, answer, rulesOf(comparison));
  }
  const isDecimal = answersInDecimals(calling);
  function isClose(a: Json, b: Json): boolean {
    if (Array.isArray(a) && Array.isArray(b))
      return a.length === b.length && a.every((item, at) => isClose(item, b[at]));
    // A whole answer is exact, or 1000000.5 would pass for 1000000.
    if (typeof a === 'number' && typeof b === 'number' && (isDecimal || !Number.isInteger(b)))
      return Math.abs(a - b) <= (tolerance ?? 0) * Math.max(1, Math.abs(b));
    return a === b;
  }
  // A class's answer lists what each call gave, and the calls keep their order.
  const levels = [...(calling.kind === 'class' ? [false] : []), isAnyOrder, isAnyOrderWithin];
  return isClose(arranged(both[0], levels), arranged(both[1], levels));
}

/** A looser way to compare. `change` holds the fields of the problem that would make it so. */
export interface Leniency {
  kind: 'tolerance' | 'order' | 'inner-order' | 'both-orders';
  change: Partial<Pick<Comparison, 'tolerance' | 'isAnyOrder' | 'isAnyOrderWithin'>>;
}

/** Of an answer. To sort a longer one in several ways, on the off chance, would hold up the verdict. */
const LONGEST_SORTED = 1_000_000;

/** The least that would have to be allowed for an answer that differs to pass, if anything would do. */
export function leniencyFor(
  calling: Calling,
  comparison: Comparison,
  actual: JsonText,
  expected: JsonText,
): Leniency | undefined {
  const wouldDo = ({ change }: Leniency) =>
    isAlike(calling, { ...comparison, ...change }, actual, expected);
  const tolerances = OFFERED_TOLERANCES.map((tolerance): Leniency => ({
    kind: 'tolerance',
    change: { tolerance },
  }));
  if (wouldDo(tolerances.at(-1)!)) return tolerances.find(wouldDo);
  if (expected.length > LONGEST_SORTED && !comparison.isAnyOrder) return undefined;
  const orders: Leniency[] = [
    { kind: 'order', change: { isAnyOrder: true } },
    { kind: 'inner-order', change: { isAnyOrderWithin: true } },
    { kind: 'both-orders', change: { isAnyOrder: true, isAnyOrderWithin: true } },
  ];
  return orders.find(wouldDo);
}

export const showTolerance = (tolerance: number): string => tolerance.toExponential();

export function tellLeniency({ kind, change }: Leniency, calling: Calling): string {
  const items = calling.kind === 'stdio' ? 'lines' : 'items';
  switch (kind) {
    case 'tolerance':
      return `Only its decimals differ, and they are within a tolerance of ${showTolerance(change.tolerance!)}.`;
    case 'order':
      return `Only the order of its ${items} differs.`;
    case 'inner-order':
      return `Only the order within its ${items} differs.`;
    case 'both-orders':
      return `Only the order of its ${items}, and within them, differs.`;
  }
}
