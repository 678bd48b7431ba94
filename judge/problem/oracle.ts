import type { Json, JsonText } from '../base/json.ts';

export interface Case {
  args: JsonText;
  expected: JsonText;
}

export interface SizedCase extends Case {
  /** Its size, in the spec's `workUnit`. */
  work: number;
}

export interface SuiteCase extends SizedCase {
  group: string;
}

/** A hidden case that is too large to keep. Its group holds no other. */
export interface LargeCase {
  group: string;
  /** What the lock says that it hashes to. */
  hash?: string;
  make(): Promise<SuiteCase>;
}

export type OnProgress = (done: number, total: number) => void;

/** An answer is unjudged where it may be right, and nothing here can tell. */
export type Checked =
  { kind: 'right' } | { kind: 'wrong'; why?: string } | { kind: 'unjudged'; why: string };

export const RIGHT: Checked = { kind: 'right' };

/** An unfair input is valid, but breaks a promise that every hidden case keeps. */
export type Validity = { kind: 'fair' } | { kind: 'unfair' | 'invalid'; why: string };

/**
 * Knows what is right. Only two of its parts are needed, and a feature is offered where the oracle
 * has the parts for it. Whatever it throws is the problem's fault, and never a verdict.
 */
export interface Oracle {
  /**
   * The hidden cases that are held together: the examples, then the rest by size. Whoever has
   * what `generate(0)` gives may pass it on, to spare making it again.
   */
  suite(onProgress?: OnProgress, generated?: Map<JsonText, string>): Promise<SuiteCase[]>;
  /** The hidden cases that follow those. */
  large?: LargeCase[];
  check(item: Case, actual: JsonText): Promise<Checked>;
  validate?(args: Json[]): Promise<Validity>;
  /** For valid arguments. */
  solve?(args: JsonText): Promise<SizedCase>;
  /**
   * Solves a fair input, unless that takes over `gas`, and says what it took. It is there only if
   * `validate` knows all that an input must keep to, so that the judge may make up its own.
   */
  attempt?(args: JsonText, gas: number): Promise<{ solved?: SizedCase; gas: number }>;
  /** Fair cases for a program that may give up after `cap` steps. The simplest correct one has no time for them. */
  hardest?(cap: number): Promise<SizedCase[]>;
  /** Distinct inputs, each with the name of its group. The same seed gives the same ones. */
  generate?(seed: number): Promise<Map<JsonText, string>>;
  /** Inputs that are one step simpler, large steps first. Some may be invalid. */
  shrink?(args: Json[]): Iterable<Json[]> | AsyncIterable<Json[]>;
}

export const has = <Part extends keyof Oracle>(
  oracle: Oracle,
  ...parts: Part[]
): oracle is Oracle & Required<Pick<Oracle, Part>> => parts.every((part) => oracle[part]);
