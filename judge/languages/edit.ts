/** What the bug finder may do to a source, in any language. */
import type { Json } from '../base/json.ts';
import type { Crash, Run, Thrown } from './crash.ts';
import type { Flow } from './flow.ts';

export interface Splice {
  from: number;
  to: number;
  text: string;
}

export type EditKind =
  | 'add-brackets'
  | 'add-call'
  | 'add-check'
  | 'add-condition'
  | 'add-memo'
  | 'add-statement'
  | 'add-term'
  | 'avoid-trap'
  | 'change-bound'
  | 'change-condition'
  | 'change-constant'
  | 'change-field'
  | 'change-keys'
  | 'change-method'
  | 'change-operator'
  | 'change-sign'
  | 'change-statement'
  | 'change-table'
  | 'change-value'
  | 'change-variable'
  | 'change-word'
  | 'convert'
  | 'copy'
  | 'drop-call'
  | 'drop-condition'
  | 'drop-logging'
  | 'drop-statement'
  | 'drop-term'
  | 'fill-memo'
  | 'hoist'
  | 'keep-extreme'
  | 'make-conditional'
  | 'move-bracket'
  | 'move-statement'
  | 'negate-condition'
  | 'off-by-one'
  | 'other-end'
  | 'replace-infinity'
  | 'swap-indices'
  | 'swap-values'
  | 'swap-variables'
  | 'take-remainder'
  | 'use-deque'
  | 'use-result'
  | 'use-table';

/** A trap of the language. */
export interface Trap {
  name: string;
  /** The pieces of code that its sentence quotes. */
  parts: string[];
}

export interface Edit {
  kind: EditKind;
  /** They do not overlap. */
  splices: Splice[];
  /** The lines whose coverage says how likely it is. They are not always lines that it changes. */
  lines: number[];
  /** Lower for the edits that undo commoner slips. An operator costs 1. */
  cost: number;
  /** Where the same change is made more than once: how often. */
  places?: number;
  /** The one that it avoids. The program is caught in it if this edit changes the answer. */
  trap?: Trap;
}

/** Of two texts that go in at one place, the first comes first. */
export const inOrder = (splices: Splice[]): Splice[] =>
  splices.toSorted((a, b) => a.from - b.from || a.to - b.to);

export function spliced(source: string, splices: Splice[]): string {
  let [result, done] = ['', 0];
  for (const { from, to, text } of inOrder(splices)) {
    result += source.slice(done, from) + text;
    done = to;
  }
  return result + source.slice(done);
}

export const lineAt = (source: string, at: number): number =>
  source.slice(0, at).split('\n').length;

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
 * - `call`: tells the plain arguments of each call of a recursive function, but for those that never change.
 */
export type WatchKind = 'index' | 'scan' | 'queue' | 'call';

export interface Spot {
  line: number;
  /** The code that is watched, or its name. */
  text: string;
  /** It adds to a list that the program takes its work from, and not to a stack or a result. */
  isQueue?: boolean;
  /** It adds several items at once, of which only the first is told. */
  addsSeveral?: boolean;
}

/** A watched program logs this, then `[the spot's number, what it tells]` as JSON. */
export const TOLD = '\u0001';

export interface EditOptions {
  /** How many steps of work making them may take. Steps are counted, so the edits are the same on any machine. */
  work?: number;
  /** Picks the parts of a large source: least first, and never at infinity. Nothing for a line with no step. */
  doubtAt?(line: number): number | undefined;
  /** The sources of right solutions. Edits borrow from them, and cost less the nearer they come to one. */
  shown?: string[];
}

export interface Edits {
  edits: Edit[];
  /** The steps that it took. */
  work: number;
  /** No part of the source was left out for its size. */
  isWhole: boolean;
}

/** Where a build takes a second, so that edits are tried in drafts that hold hundreds. */
export interface Batching {
  /** How much of one draft an edit fills. All of it, if it needs a build of its own. */
  shareOf(edit: Edit): number;
  /** What building a draft of this source costs the host, in gas. */
  priceOf(source: string): number;
  /** A draft's limits are this many times those of the program that is judged. */
  slowdown: number;
}

/** A comparison that is a statement, a filled list that is not returned, or a loop that should make a turn on most cases. */
export type Inert =
  | { kind: 'comparison'; line: number; code: string }
  | { kind: 'unreturned'; line: number; code: string }
  | { kind: 'loop'; line: number; bodyLine: number };

/** One source, opened for changes. */
export interface Workbench {
  edits(options?: EditOptions): Edits;
  /** What goes wrong, as a sentence. */
  tellTrap(trap: Trap): string;
  /** Nothing where there is no more to say than the error does. */
  explainCrash(thrown: Thrown, run?: Run): Promise<Crash | undefined>;
  /** The line holds more than brackets and comments. */
  hasCode(line: number): boolean;
  /** How many of its parts do nothing, as `+= 0` does. */
  countIdle(): number;
  /** The edit that takes out the `if` whose test, or whose only statement, is at this place. */
  dropAround(at: number): Edit | undefined;
  /** The edit that takes out the statement which begins on this line. */
  dropOn(line: number): Edit | undefined;
  inert(): Inert[];
  isInBranch(line: number): boolean;
  /** What compiling the source costs the host, in gas. */
  compilePrice: number;
  batching?: Batching;
  /** A few edits that may make a right program fast enough, such as a memo or a set. */
  speedUps(): Edit[];
  flow(): Flow;
  /** It is small enough to be recorded and watched. */
  isObservable: boolean;
  /** Returns `answer` at once when the condition holds. That is written over the parameters' names. */
  guard(condition: (write: Writer, params: string[]) => string, answer: Json): Edit | undefined;
  watch(kind: WatchKind): { source: string; spots: Spot[] };
  /** The loops whose whole state is in variables. */
  plainLoops: { line: number; lastLine: number }[];
}
