/** What is told of an accepted program's growth. It is plain data, for the page too. */
import type { Order } from '../../problem/scaling.ts';

/** The classes that the runs leave possible, from the slowest-growing. Both are the same where they decide. */
export type Range = [least: Order, most: Order];

export interface Point {
  n: number;
  gas: number;
}

export interface MemoryUse {
  /** How the heap and the call stack grew beyond the input. Null where no growth was seen. */
  space: string | null;
  /** The least that a shown solution needs. */
  best: string | null;
  text: string;
}

/** An approach whose time grows more slowly. */
export interface Better {
  /** One sentence, with no code. Markdown. */
  hint: string;
  /** It may give the approach away. */
  title: string;
  /** The id of the shown solution, if there is one. */
  solution?: string;
}

export interface Complexity {
  /** Such as `n log n`, or `between n and n log n`. Null where nothing could be measured. */
  time: string | null;
  /** The best that is known. */
  best: string | null;
  /** Null where the runs do not tell. */
  optimal: boolean | null;
  /** The headline and the details, as one paragraph. */
  text: string;
  /** One sentence, such as "Your time grows like n², and n log n is possible." */
  headline: string;
  /** Further sentences: what n is, what was run, any doubt, and where the gas goes. Markdown. */
  details: string[];
  /** It surely grows faster than the editorial's best. Only this counts against a solve. */
  isSlower: boolean;
  range?: Range;
  /** On the family of inputs that decided, at sizes that double. */
  points: Point[];
  /** The lines that hold the cost, most first. */
  lines: number[];
  memory?: MemoryUse;
  better?: Better;
}
