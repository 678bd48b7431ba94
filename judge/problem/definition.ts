/** What the files in a problem's folder hold. See docs/adding-a-problem.md. */
import type { Json } from '../base/json.ts';
import type { Random } from '../base/random.ts';
import type { Searched, StateSpace } from '../search/space.ts';
import type { Calling } from './calling.ts';
import type { Edge, Meanings, Scene } from './scene.ts';
import type { Marks } from './shapes/picture.ts';
import type { Example, Preset, ShownSolution } from './spec.ts';
import type { Verdict } from './verdicts.ts';

/** A condition on several parameters at once. */
export interface Rule<Args extends Json[] = Json[]> {
  /** Markdown. */
  text: string;
  holds(...args: Args): boolean;
  /** What breaks it, where that would be hard to find. */
  culprit?(...args: Args): string | undefined;
}

/** What racing and playing by hand need to know of one input. */
export interface Puzzle<State = Json> {
  /** Absent where the goal may not be entered. */
  goal?: State;
  estimate(state: State): number;
  /** Why no move leads from a state to what `wanted` shows. */
  whyRefused(from: State, wanted: Scene): string;
  /** Said only once a search has found no way. */
  whyUnsolvable: string;
}

/** The reference, and how to put its states into words and pictures. */
export interface Search<Args extends Json[] = Json[], State = Json> {
  space(...args: Args): StateSpace<State>;
  /** By default, the goal's distance, or the definition's `impossible`. */
  answer?(searched: Searched<State>, ...args: Args): Json;
  /** Why the answer is right, in a sentence or two, where a path or its absence does not show it. */
  conclude?(searched: Searched<State>, ...args: Args): string | undefined;
  /** Where the usual lines would mislead: seven that stand for the same events. */
  pseudocode?: string[];
  /** What distance is counted in, such as "turn". A plural that is not regular follows a slash. */
  unit: string;
  label(state: State, ...args: Args): string;
  /** An instruction, such as "turn wheel 2 up". */
  move(from: State, to: State, ...args: Args): string;
  /** By default, the picture with the state's place marked. */
  scene?(state: State, ...args: Args): Scene;
  /** Where the state stands in the picture: a node, or a cell in reading order. */
  place?(state: State, ...args: Args): number;
  /** The edge that a move takes, where the two places do not tell. */
  edge?(from: State, to: State): Edge;
  /** For states that hold a set as a bitmask. */
  mask?(state: State, ...args: Args): { value: number; bits: number };
  /**
   * For a small puzzle whose every move can be undone. It can then be played by hand, and searched
   * from both ends and by A* beside the reference.
   */
  reversible?(...args: Args): Puzzle<State>;
}

/** A sentence or two, and what to draw beside them. By default, that is the input, as its shapes give it. */
export interface Conclusion {
  text: string;
  /** By the name of the parameter. */
  marks?: Record<string, Marks>;
  /** Further drawings to go under the input, by their captions. */
  beside?: Record<string, Scene | undefined>;
  /** In place of all that. */
  scene?: Scene;
}

/** How the answer is found, and shown to be right. */
export interface Reference<Args extends Json[] = Json[], State = Json> {
  /** Its shapes draw the input, where there is no `picture`. */
  calling?: Calling;
  /** A problem has one of these two. */
  search?: Search<Args, State>;
  direct?: {
    /** `reached` counts the states that it tried, where that says more than the input's size. */
    solve(...args: Args): { expected: Json; reached?: number };
    /** Why the answer is right. For a class, a proof's calls end with the first wrong one. */
    conclude(expected: Json, ...args: Args): Conclusion;
    /** The conclusion gives the solution away, so it stays out of examples and interviews. */
    showsMethod?: true;
  };
  /** The input, drawn. A search needs one. */
  picture?(...args: Args): Scene;
  /** For the legend, where the picture's marks are not just start, goal and wall. */
  meanings?: Meanings;
  /** The answer that means "it cannot be done". For a distance it is -1 by default. */
  impossible?: Json;
}

/** `definition.ts`. */
export interface Definition<Args extends Json[] = Json[], State = Json> extends Reference<
  Args,
  State
> {
  calling: Calling;
  /** An input that breaks one is invalid. */
  rules?: Rule<Args>[];
  /** These hold in every hidden case. A user's own case may break one, and gets a note. */
  promises?: Rule<Args>[];
  gasLimit?: number;
  /** By language, where the limit that `verify` derives from the reference solutions will not do. */
  gasLimits?: Record<string, number>;
  /** Further steps for reducing a failing input, where parameters must change together. */
  smaller?(...args: Args): Iterable<Args>;
  /** More than one answer can be right, so `check` decides. */
  severalAnswers?: boolean;
  /** Why `actual`, which may be any value other than `expected`, is wrong. Nothing if it is right. */
  check?(actual: Json, expected: Json, ...args: Args): string | undefined;
}

/** `cases.ts`. */
export interface Cases<Args extends Json[] = Json[]> {
  examples: Example<Args>[];
  /** Inputs that the visualiser offers beside the examples. */
  presets?: Preset<Args>[];
  /** Seeded generators, named for what they cover or catch. */
  groups: Record<string, (random: Random) => Iterable<Args>>;
  /**
   * Cases of megabytes, by name, which is also their group. Each is made only when its turn comes,
   * after all the others have passed, and in this order. A slow language meets only the first few.
   */
  large?: Record<string, (random: Random) => Args>;
  /** Too hard for the simplest correct program. Only one that compares something with `cap` meets them. */
  hardest?(cap: number): Args[];
  /** The groups hold every valid input. */
  exhaustive?: boolean;
}

export interface Mistake {
  id: string;
  verdict: Verdict;
  /** Said to someone whose program behaves like this one. Markdown. */
  hint: string;
  /** For a trap of one language or its library. Only its own users are told of it. */
  language?: string;
  /** A whole program, or an edit whose `find` occurs exactly once in a shown solution. */
  program: string | { solution: string; find: string; replace: string };
}

/** `programs.ts`. The first solution is the reference solution, which others are measured against. */
export interface Programs {
  /** The code of each is in `solutions/<id>.js`, and likewise for other languages. */
  solutions: Omit<ShownSolution, 'sources' | 'labels'>[];
  mistakes: Mistake[];
  /** Mutants of the reference solution that no valid input can tell from it, each with the reason. */
  equivalent?: Record<string, string>;
}

/** What was proved of one language. */
export interface LanguageLock {
  /** A digest of its engine, its limit and the problem's programs in it. */
  programs: string;
  /** A digest of its starter. */
  starter: string;
  /** For each known mistake and too slow solution, the name of the first case that exposes it. */
  witnesses: Record<string, string>;
}

/** `lock.json`, written by `frontier verify --update`. */
export interface Lock {
  /** Of the suite's arguments and answers. */
  hash: string;
  cases: number;
  /** The hash of each large case, by its group. */
  large?: Record<string, string>;
  /** A digest of the code that makes and checks the cases, with all that it imports. */
  sources: string;
  /** A digest of which answers the checker takes, among some that are tried on it. */
  judgement: string;
  /** The gas of the reference solution's heaviest case, from which other languages' limits follow. */
  heaviest: number;
  /** For each language whose limit is measured. */
  gasLimits?: Record<string, number>;
  /** By language, the large cases that it is too slow to wait for. */
  leftOut?: Record<string, string[]>;
  languages: Record<string, LanguageLock>;
  /** A digest of the solutions' time and space, and of all that they were measured with. */
  labels?: string;
}
