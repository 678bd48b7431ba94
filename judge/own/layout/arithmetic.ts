/** The terms of a layout's limits, worked out exactly even past 2⁵³. */
import type { Term as Linear, Whole } from '../../problem/layout/layout.ts';
import type { Relation } from '../limits/rules.ts';
import { constant, OPERATIONS, placesIn, type Term } from '../limits/terms.ts';

/** A layout reads no longer number. */
export const HUGE = 1e38;

export interface Comparison {
  left: Term;
  relation: Relation;
  right: Term;
}

/** A word stands for its length. */
export type Lookup = (name: string) => Whole;

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);

const EXACTLY: Record<keyof typeof OPERATIONS, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => magnitude(a % b),
  pow: (a, b) => (b < 0n ? 0n : magnitude(a) > 1n ? a ** b : a ** (2n - (b % 2n))),
  min: least,
  max: most,
  abs: magnitude,
};

const isSafe = (value: Whole): boolean => Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER;

const isWhole = (value: Whole): boolean => typeof value === 'bigint' || Number.isInteger(value);

export function evaluate(term: Term, lookup: Lookup): Whole {
  if (term.kind === 'number') return term.value;
  if (term.kind === 'place') return lookup(term.name);
  const [a, b = 0] = term.args.map((arg) => evaluate(arg, lookup));
  const rough = OPERATIONS[term.name](Number(a), Number(b));
  if (isSafe(a) && isSafe(b) && isSafe(rough)) return rough;
  return Math.abs(rough) < HUGE && isWhole(a) && isWhole(b)
    ? EXACTLY[term.name](BigInt(a), BigInt(b))
    : rough;
}

export function holds({ left, relation, right }: Comparison, lookup: Lookup): boolean {
  const [a, b] = [evaluate(left, lookup), evaluate(right, lookup)];
  if (relation === '<') return a < b;
  if (relation === '<=') return a <= b;
  return (a <= b && a >= b) === (relation === '==');
}

export const floorOf = (value: Whole): bigint =>
  typeof value === 'bigint'
    ? value
    : BigInt(Math.floor(Math.max(-HUGE, Math.min(HUGE, value || 0))));

export const ceilingOf = (value: Whole): bigint => -floorOf(-value);

export const namesIn = (...terms: Term[]): string[] => [
  ...new Set(terms.flatMap(placesIn).map(({ name }) => name)),
];

export const shifted = (term: Term, by: number): Term =>
  by === 0 ? term : { kind: 'call', name: '+', args: [term, constant(by)] };

/** The term as a layout has it, if it is a name plus a small whole number. */
export function linearOf(term: Term): (Linear & { name: string; plus: number }) | undefined {
  if (term.kind === 'place') return { name: term.name, plus: 0 };
  if (term.kind !== 'call' || (term.name !== '+' && term.name !== '-')) return undefined;
  const [inner, by] = [linearOf(term.args[0]), term.args[1]];
  const step = Number(evaluate(by, () => NaN));
  if (!inner || !Number.isSafeInteger(step)) return undefined;
  return { name: inner.name, plus: inner.plus + (term.name === '+' ? step : -step) };
}
