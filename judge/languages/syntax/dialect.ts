import type { Tree } from '@lezer/common';
import type { Edit, Writer } from '../edit.ts';
import type { Outline } from './outline.ts';
import type { Node } from './tree.ts';

/** All that the edits need to know of one language. */
export interface Dialect extends Writer {
  parse(source: string): Tree;
  /** What compiling costs the host for each word or sign of a source, in gas. */
  tokenPrice: number;
  hasBraces: boolean;
  /** The part of the tree in which a name is known, if this is where it is bound. */
  scopeOf(name: Node): Node | undefined;
  and: string;
  or: string;
  not: string;
  infinity: string;
  differs(a: string, b: string): string;
  guard(condition: string, action: string): string;
  choice(condition: string, ifSo: string, ifNot: string): string;
  /** Assigns all values at once. */
  together(targets: string[], values: string[]): string;
  /** The test of whether a set holds an item. */
  has(set: string, item: string): string;
  /** Each word or operator may be mistaken for the others of its row. */
  confusions: string[];
  /** What may be missing around a list, and around a single value. */
  wrappers: { container: string[]; scalar: string[] };
  /** The name of `min` or `max`. */
  extreme(which: string): string;
  /** Pairs of a statement and its undoing, as patterns. */
  undoings: [RegExp, string][];
  sort(list: string): string;
  /** Defines `_index`, `_scan` and `_item`. */
  observers: string;
  traps(outline: Outline): Edit[];
}
