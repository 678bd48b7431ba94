/** Where a source repeats work, by line. A profile is read against it. */

interface Lines {
  line: number;
  lastLine: number;
}

export interface Loop extends Lines {
  kind: 'loop';
  /** The loop or the function that holds it. */
  within?: Region;
  /** What keeps it going, and the variables in that. A loop over a collection has none. */
  test?: { text: string; names: string[] };
}

export interface Routine extends Lines {
  kind: 'routine';
  name: string;
  /** The lines that call it from outside. */
  calledAt: number[];
  /** Its own lines that call it. */
  recursesAt: number[];
  hasResult: boolean;
  /** Something that outlives a call, and that it changes. */
  changes?: string;
}

export type Region = Loop | Routine;

/** Those that go through a list. Where a line has several, an earlier one is the likelier cost. */
export const PASS_KINDS = ['sort', 'search', 'fold', 'shift', 'copy'] as const;

export type PassKind = (typeof PASS_KINDS)[number];

/** One step of the program that may take many. */
export interface Operation {
  /** `key` is a look-up in a hash table, and `table` the making of one from a list. */
  kind: PassKind | 'log' | 'key' | 'table';
  line: number;
  text: string;
}

export interface Flow {
  /** In the order of the source. */
  regions: Region[];
  operations: Operation[];
}
