/** What the bug finder may do to a source, in any language. */
import type { Json } from '../base/json.ts';

export interface Splice {
  from: number;
  to: number;
  text: string;
}

export interface Edit {
  splices: Splice[];
  /** The lines that it is about, most telling first. */
  lines: number[];
  /** Completes "It passes once…", and does not give the edit away. */
  what: string;
  /** Lower for the edits that undo commoner slips. An operator costs 1. */
  cost: number;
  /** For a trap of the language: what goes wrong. It holds if this edit changes the answer. */
  trap?: string;
}

export const spliced = (source: string, splices: Splice[]): string =>
  splices
    // Of two texts that go in at one place, the first comes first.
    .toSorted((a, b) => a.from - b.from || a.to - b.to)
    .reduceRight(
      (text, { from, to, text: put }) => text.slice(0, from) + put + text.slice(to),
      source,
    );

/** Writes small expressions. */
export interface Writer {
  literal(value: Json): string;
  length(of: string): string;
  last(of: string): string;
  equals(a: string, b: string): string;
  contains(list: string, item: string): string;
  negation(condition: string): string;
  either(a: string, b: string): string;
}

/**
 * - `index`: tells `[index, length]` the first time that an index is outside its list.
 * - `scan`: tells the length of a list that is gone through, whenever that is a new record.
 * - `queue`: tells the plain values within each item that is added to a queue, stack or heap.
 * - `call`: tells the plain arguments of each call of a recursive function.
 */
export type WatchKind = 'index' | 'scan' | 'queue' | 'call';

export interface Spot {
  line: number;
  /** The code that is watched, or its name. */
  text: string;
}

/** A watched program logs this, then `[the spot's number, what it tells]` as JSON. */
export const TOLD = '\u0001';

/** One source, opened for changes. */
export interface Workbench {
  edits(): Edit[];
  /** Returns `answer` at once when the condition holds. That is written over the parameters' names. */
  guard(condition: (write: Writer, params: string[]) => string, answer: Json): Edit | undefined;
  watch(kind: WatchKind): { source: string; spots: Spot[] };
  /** The loops whose whole state is in variables. */
  plainLoops: { line: number; lastLine: number }[];
}
