/** What went wrong, whatever the language, and a dialect's part in telling. */
import type { Thrown } from '../../crash.ts';

export type FaultKind =
  | 'unknown-name'
  | 'unknown-member'
  | 'not-callable'
  | 'unset'
  | 'constant'
  | 'null'
  | 'null-operand'
  | 'index'
  | 'key'
  | 'empty'
  | 'zero'
  | 'arguments'
  | 'not-indexable'
  | 'index-type'
  | 'no-return'
  | 'overflow'
  | 'other';

/** Its parts are there where the error's message gives them. */
export interface Fault {
  kind: FaultKind;
  /** Of the variable, member or function. */
  name?: string;
  /** The type that lacks a member, or the value that stands for none. */
  owner?: string;
  /** What the engine itself suggests for a name. */
  near?: string;
  /** The index or key. */
  at?: string;
  length?: string;
}

export type Sort = 'list' | 'queue' | 'text' | 'map' | 'set' | 'record';

/** In a rewriting, `$0` is the receiver, `$1` and `$2` are arguments, and `$*` is all of them. */
export type Rewritings = Record<string, string>;

export interface Crashing {
  /** Tried in order on `error: message`. The named groups are the fault's parts. */
  faults: [FaultKind, RegExp][];

  /** The text of a value that stands for none. */
  nothing: RegExp;
  /** The text of a value that fails a test. */
  falsy: RegExp;
  /** By a value's text, or its type's name. */
  sorts: [Sort, RegExp][];
  /** The number that a value also is, as a character may be. */
  codeOf?(text: string): number | undefined;
  leastIndex(length: number): number;

  /** The object whose method is running. */
  self: string;
  /** Fields, methods and functions that give a length. */
  lengths: RegExp;
  /** Methods and functions that need their one list to have an item. */
  ends: RegExp;
  /** Methods whose argument is an index or a key. */
  picks: RegExp;
  /** Methods that change their receiver, and give nothing. */
  inPlace?: RegExp;
  /** A statement makes a list of a chosen length. */
  sized: RegExp;
  /** A loop's head counts, and does not go through items. */
  counts: RegExp;

  /** Where names are only looked up as the program runs. */
  naming?: {
    /** The language's own way to write another's name. */
    names: Rewritings;
    /** The same for members. The words of a key share its rewriting. */
    foreign: Partial<Record<Sort, Rewritings>>;
    /** By sort, or by the name of an object of the library's. */
    members: Record<string, string>;
    /** What declares a variable, where one must be. */
    declare?: string;
    /** What lets a function assign to a variable from outside it. */
    share?(name: string, isGlobal: boolean): string;
    /** A method lists the object among its parameters. */
    selfParameter?: string;
  };

  hasItems(list: string): string;
  isEmpty(list: string): string;
  /** Ways to give a missing key a first value, as a statement. */
  fillings?(map: string, key: string, sort?: Sort): string[];
  /** Ways to read a key that may be missing. */
  lookups?(map: string, key: string): string[];
}

export function faultOf({ faults }: Crashing, { error, message }: Thrown): Fault {
  const [first] = message.split('\n');
  const text = error && !first.startsWith(error) ? `${error}: ${first}` : first;
  for (const [kind, pattern] of faults) {
    const found = pattern.exec(text);
    if (found) return { kind, ...found.groups };
  }
  return { kind: 'other' };
}
