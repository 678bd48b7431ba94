/** What the host and the recorder inside the sandbox say to each other. */
import type { Profile } from './profile.ts';

export const STEP_CAP = 1_000_000;

/** Recording also ends this deep, well before the stack is too full for the recorder's own calls. */
export const DEPTH_CAP = 110_000;

/** The key of a method that instrumenting gives to a class, which reads its private fields. */
export const PRIVATE_FIELDS = 'frontier.private';

/** A timeline entry holds a site in its low bits, and the depth of the call stack above them. */
export const SITE_BITS = 17;
export const MAX_DEPTH = 2 ** (31 - SITE_BITS) - 1;

/** The globals that instrumented code calls, and the local that holds its frame. */
export const HOOKS = {
  enter: '__enter$',
  leave: '__leave$',
  step: '__step$',
  capture: '__capture$',
  each: '__each$',
  frame: '__frame$',
} as const;

/** A place where instrumented code pauses. */
export interface Site {
  line: number;
  /** Where the statement ends, or its head if it has a body. */
  lastLine: number;
  isThrow: boolean;
  /** In a `catch` or `finally` block, so it may run after an error that goes on to end the run. */
  inHandler: boolean;
  /** The name of the function that holds it. */
  within: string;
  /** The variables in scope. The first `locals` of them are that function's own. */
  names: string[];
  locals: number;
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
  /** The top left corner of a rectangular list of lists. */
  grid?: { cells: string[][]; rows: number; columns: number };
  /** The first items of a collection that has a shape of its own. */
  strip?: { form: 'queue' | 'heap' | 'set' | 'map'; cells: string[]; keys?: string[] };
  /** The first items of a string, or of a list of plain values. */
  row?: { cells: string[]; length: number };
  /** For a node of a linked list or a tree: itself, and the first that it leads to. */
  nodes?: PreviewNode[];
  /** Its root first. A lone node may be any object, and matters only as a part of another's trie. */
  trie?: TrieNode[];
}

/** `parent` is a place in the same list. */
export type TrieNode = [id: number, parent: number, letter: string, endsWord: boolean];

/** An id holds for all the variables of a moment. The links are `next`, or `left` and `right`. */
export type PreviewNode = [id: number, val: string, ...links: (number | null)[]];

/** The program's state just before a step. */
export interface Moment {
  site: number;
  /** Tells calls of one function apart. */
  frame: number;
  /** The sites of the innermost callers. */
  callers: number[];
  depth: number;
  /** By the site's names. Null for a function, or a variable that is not yet initialised. */
  values: (Preview | null)[];
  logBytes: number;
}

export interface Recording {
  moments: Moment[];
  timeline: Int32Array;
  /** From a runtime that finds its sites inside the sandbox, and not by instrumenting. */
  sites?: Site[];
  profile?: Profile;
  /** The latest step of the call that was running at the end. After a throw, that is the culprit. */
  lastActive: number;
}
