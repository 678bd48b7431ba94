import type { Json } from '../base/json.ts';
import type { Calling } from './calling.ts';
import type { Listing } from './listing.ts';
import type { Label } from './scaling.ts';

export interface Example<Args extends Json[] = Json[]> {
  args: Args;
  /** Worked out apart from the reference and the shown solutions. */
  expected: Json;
  /** Markdown. */
  note: string;
  /** What a statement prints in its place. */
  shown?: { input: string; output: string };
}

export interface Preset<Args extends Json[] = Json[]> {
  title: string;
  args: Args;
  /** Picks one of the start states. */
  start?: number;
}

export interface ShownSolution {
  id: string;
  title: string;
  /** It is right, but the large cases rule it out. It is there to be read, and is not measured. */
  tooSlow?: boolean;
  /** By language. */
  sources: Record<string, string>;
  /** Its time and space, by language. */
  labels?: Record<string, Label | undefined>;
}

/** How an answer is compared with the expected one, where no checker decides. */
export interface Comparison {
  /** Those of the default checker, for printed output. */
  flags: string[];
  /** For decimals. It is absolute or relative, whichever allows more. */
  tolerance?: number;
  /** Nothing says how close printed decimals must be. */
  isToleranceUnknown?: boolean;
  isAnyOrder: boolean;
  /** Absent where the problem does not say. */
  isAnyOrderWithin?: boolean;
}

/** All of a problem that is plain data. It is all that the page ever holds. */
export interface Spec extends Listing {
  /** Markdown, with the sections that `readStatement` parts. */
  statement: string;
  calling: Calling;
  /** Markdown sentences. */
  constraints: string[];
  examples: Example[];
  presets: Preset[];
  /** The first is the reference solution, which others are measured against. */
  solutions: ShownSolution[];
  /** What n stands for in their labels. Markdown. */
  sizeMeaning?: string;
  gasLimit: number;
  /** By language, where it differs. */
  gasLimits: Record<string, number>;
  /** By language, the large cases that it is too slow to wait for. */
  leftOut?: Record<string, string[]>;
  severalAnswers: boolean;
  /** The names of the hidden suite's groups, apart from the examples. */
  groups: string[];
  caseCount: number;
  /** The suite holds every valid input. */
  exhaustive: boolean;
  /** What the size of a case is counted in. */
  workUnit: 'states' | 'characters';
  /** For a problem that the user brought. Its statement is all story, and may hold maths and pictures. */
  own?: {
    images: Record<string, string>;
    origin?: string;
    /** What cannot be judged here, and what still can. */
    notes: string[];
    /** The limit on the judge that it came from. The gas limits are an estimate of it. */
    seconds: number;
    /** There is nothing to judge by but the examples. */
    isSamplesOnly: boolean;
    /** How many cases each of `groups` has. */
    groupSizes: number[];
    /** Why no program can be run on it, if that is so. */
    obstacle?: string;
    /** Absent where a checker decides. */
    comparison?: Comparison;
    /** No package or checker has its rules, so it is for the user to say what else counts as right. */
    isAdjustable: boolean;
  };
}
