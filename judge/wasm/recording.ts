/** What the host and the recorder inside the sandbox say to each other. */
import type { Profile } from './profile.ts';

export const STEP_CAP = 1_000_000;

/** Recording also ends this deep, well before the stack is too full for the recorder's own calls. */
export const DEPTH_CAP = 110_000;

/** Of a linked list, a tree or a trie, only this many nodes are listed. */
export const MOST_NODES = 48;

/** The key of a method that instrumenting gives to a class, which reads its private fields. */
export const PRIVATE_FIELDS = 'frontier.private';

/** The ways in which a call hands control back. Each is a step of its own. */
export const EXITS = ['return', 'throw', 'yield', 'await'] as const;
export type Exit = (typeof EXITS)[number];

/** A timeline entry holds a site in its low bits. Above them is 0, or an exit counted from 1. */
export const SITE_BITS = 24;

/** The name and path of an exit's value. No variable can have it. */
export const RESULT = 'return';

/** The globals that instrumented code calls, and the local that holds its frame. */
export const HOOKS = {
  enter: '__enter$',
  step: '__step$',
  capture: '__capture$',
  each: '__each$',
  end: '__end$',
  returns: '__returns$',
  throws: '__throws$',
  leave: '__leave$',
  suspend: '__suspend$',
  resume: '__resume$',
  delegate: '__delegate$',
  frame: '__frame$',
} as const;

/** A place where instrumented code pauses. */
export interface Site {
  line: number;
  /** Where the statement ends, or its head if it has a body. */
  lastLine: number;
  isThrow: boolean;
  /** The end of a function or of the program. It is no statement, and only an exit stands on it. */
  isEnd?: boolean;
  /** In a `catch` or `finally` block, so it may run after an error that goes on to end the run. */
  inHandler: boolean;
  /** The name of the function that holds it. */
  within: string;
  /** The variables in scope. The first `locals` of them are that function's own. */
  names: string[];
  locals: number;
  /** How many more variables are in scope than are named. */
  unlisted?: number;
}

export type Wanted =
  | { kind: 'timeline' }
  | { kind: 'profile' }
  | {
      kind: 'window';
      from: number;
      /** Not included. */
      to: number;
      /** How many items to list, by the path of each opened value, such as `queue/3`. */
      open: Record<string, number>;
      /** Where calls exit, if that is known. Elsewhere, steps before the window then cost less. */
      exitSites?: number[];
    };

/** Top-level code is recorded only where it fails, so that there is no call to record. */
export type Stage = 'top-level' | 'call';

export type RecordRequest = Wanted & { stage: Stage };

export interface Preview {
  text: string;
  /** The number of items, for a value that can be opened. */
  size?: number;
  /** Changes with the contents, which `text` is too short to show. */
  digest?: number;
  /** The digest covers only the first part of the value. */
  partial?: true;
  items?: [label: string, value: Preview][];
  /**
   * The top left corner of a list of lists, with the length of each row that is in it. `columns` is
   * given where all the rows are seen to be of one length. One that `isText` has strings for rows.
   */
  grid?: { cells: string[][]; lengths: number[]; rows: number; columns?: number; isText?: true };
  /** The first items of a collection that has a shape of its own, or of a list of nodes or tuples. */
  strip?: { form: 'list' | 'queue' | 'heap' | 'set' | 'map'; cells: string[]; keys?: string[] };
  /** The first items of a string, or of a list of plain values. */
  row?: { cells: string[]; length: number };
  /** For a node of a linked list or a tree: itself, and the first that it leads to. */
  nodes?: PreviewNode[];
  /** Other fields by which those nodes are linked, such as `random`. */
  otherLinks?: string[];
  /** Its root first. A lone node may be any object, and matters only as a part of another's trie. */
  trie?: TrieNode[];
}

/**
 * `parent` is a place in the same list. `fields` has, as cells, what the node holds besides nodes.
 * One that `isCut` has children that are not listed.
 */
export type TrieNode = [
  id: number,
  parent: number,
  letter: string,
  fields: [key: string, cell: string][],
  isCut: boolean,
];

/** An id holds for all the variables of a moment. The links are `next`, or `left` and `right`. */
export type PreviewNode = [id: number, val: string, ...links: (number | null)[]];

/** The program's state just before a statement, or as a call exits. */
export interface Moment {
  site: number;
  /** Tells calls of one function apart. */
  frame: number;
  /** The sites of the innermost callers. */
  callers: number[];
  depth: number;
  /** By the site's names. Null for a function, or a variable that is not yet initialised. */
  values: (Preview | null)[];
  /** What is returned, thrown, yielded or awaited, if the step is an exit. */
  result?: Preview;
  logBytes: number;
}

export interface Recording {
  moments: Moment[];
  timeline: Int32Array;
  /** By step, the number of calls under way. */
  depths: Int32Array;
  /** From a runtime that finds its sites inside the sandbox, and not by instrumenting. */
  sites?: Site[];
  profile?: Profile;
}

/** A site's `within`, outside every function. No function can have this name. */
export const TOP_LEVEL = 'top level';
