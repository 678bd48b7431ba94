/** How a language says things: what the edits write, and the words by which they know what a program does. */
import type { Writer } from '../edit.ts';
import type { Call } from './tree.ts';

export interface Phrasebook extends Writer {
  and: string;
  or: string;
  not: string;
  infinity: string;
  /** What a look-up gives for something that is not there. */
  missing: string;
  /** A short text, as it would be compared with an item of a string. */
  quoted(text: string): string;
  list(items: string[]): string;
  /** A field of a node of a list or a tree. */
  field(of: string, name: string): string;
  differs(a: string, b: string): string;
  guard(condition: string, action: string): string;
  repeat(condition: string, action: string): string;
  choice(condition: string, ifSo: string, ifNot: string): string;
  /** Assigns all values at once, in a statement that comes after the code `before`. */
  together(targets: string[], values: string[], before: string): string;
  /** The test of whether a set holds an item. */
  has(set: string, item: string): string;
  add(set: string, item: string): string;
  remove(set: string, item: string): string;
  append(list: string, item: string): string;
  extreme(which: 'min' | 'max', a: string, b: string): string;
  sort(list: string): string;
  /** What may be missing around a list, and around a single value. `$` stands for it. */
  wrappers: { container: string[]; scalar: string[] };
  /** Pairs of a statement and its undoing, as patterns. */
  undoings: [RegExp, string][];
}

/** Patterns of the whole name of a function or a method. */
export interface CallNames {
  /** It has no effect. */
  pure: RegExp;
  /** Its argument may have been meant without it. */
  needless: RegExp;
  /** Its first argument is a list, where a method would have a receiver. */
  onList: RegExp;
  /** It tests, adds or removes one item of a set. */
  membership: RegExp;
  /** It reads a map, and gives something false for a missing key. */
  lookup?: RegExp;
  /** It puts an item into a queue, stack or heap. */
  addition: RegExp;
  /** It takes an item from either end of its receiver. */
  removal: RegExp;
}

/** Patterns that are looked for anywhere in a piece of code. */
export interface Signs {
  infinity: RegExp;
  /** The length of something. */
  length: RegExp;
  /** An operator that changes a variable within an expression. */
  effect: RegExp;
  /** A call that takes an item out. */
  removal: RegExp;
  /** A call that stores in a map. Its groups are the map and the key. */
  store?: RegExp;
  printing: RegExp;
  /** A condition is more than the truth of one value. */
  comparison: RegExp;
  /** A condition is only whether a list is empty. */
  emptiness: RegExp;
  /** State that no variable shows. */
  hiddenState: RegExp;
  /** Each match is the name of a list that a loop's head goes through. */
  iterated: RegExp;
  /** A condition needs brackets to be negated. Where this is absent, white space tells. */
  loose?: RegExp;
}

export interface Words {
  calls: CallNames;
  signs: Signs;
  /** It takes the oldest or the least item. */
  takesFirst(call: Call): boolean;
  /** The operators that join conditions. */
  joints: string[];
  /** The operators that look for their left side in their right. */
  searches: string[];
  /** Each comparison's operator, with that of its negation. */
  opposites: Record<string, string>;
  /** Each word or operator may be mistaken for the others of its row. Commoner slips come first. */
  confusions: string[];
  /** The whole of a value that is larger than any other. */
  infinite: RegExp;
  /** Names that are bound, and yet no variables of the program's own. */
  placeholders: string[];
  /** Fields that the language gives, and that are not mixed up with the program's own. */
  builtInFields: string[];
}
