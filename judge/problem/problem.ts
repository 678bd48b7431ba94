import type { Json } from '../base/json.ts';
import type { Random } from '../base/random.ts';
import type { Verdict } from '../judging/verdict.ts';
import type { Searched, StateSpace } from '../search/space.ts';
import type { Listing } from './listing.ts';
import type { Edge, Meanings, Scene } from './scene.ts';
import type { Shape } from './shapes/shape.ts';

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

/** What the problem is. In a problem's folder, this is `definition.ts`. */
export interface Definition<Args extends Json[] = Json[], State = Json> {
  functionName: string;
  /** In the order of the arguments. */
  params: Record<string, Shape>;
  /** A TypeScript type. */
  returns: string;
  /** An input that breaks one is invalid. */
  rules?: Rule<Args>[];
  /** These hold in every hidden case. A user's own case may break one, and gets a note. */
  promises?: Rule<Args>[];
  gasLimit?: number;
  /** Further steps for reducing a failing input, where parameters must change together. */
  smaller?(...args: Args): Iterable<Args>;
  /** The input, drawn. */
  picture(...args: Args): Scene;
  /** For the legend, where the picture's marks are not just start, goal and wall. */
  meanings?: Meanings;
  /** The answer that means "it cannot be done". For a distance it is -1 by default. */
  impossible?: Json;
  /** Where several answers are right: why `actual`, which may be any value, is not one of them. */
  check?(actual: Json, expected: Json, ...args: Args): string | undefined;
  /** The function answers by changing the argument at this index, and returns nothing. */
  answerIn?: number;
  /** A problem has one of these two. */
  search?: Search<Args, State>;
  direct?: {
    solve(...args: Args): { expected: Json; reached: number };
    conclude(expected: Json, ...args: Args): { text: string; scene: Scene };
  };
}

export interface Example<Args extends Json[] = Json[]> {
  args: Args;
  /** Worked out apart from the reference and the shown solutions. */
  expected: Json;
  /** Markdown. */
  note: string;
}

/** `cases.ts`. */
export interface Cases<Args extends Json[] = Json[]> {
  examples: Example<Args>[];
  /** Inputs that the visualiser offers beside the examples. `start` picks one start state. */
  presets?: { title: string; args: Args; start?: number }[];
  /** Seeded generators, named for what they cover or catch. */
  groups: Record<string, (random: Random) => Iterable<Args>>;
  /** The groups hold every valid input. */
  exhaustive?: boolean;
}

export interface ShownSolution {
  id: string;
  title: string;
  source: string;
}

export interface Mistake {
  id: string;
  verdict: Verdict;
  /** Said to someone whose program behaves like this one. Markdown. */
  hint: string;
  /** A whole program, or an edit whose `find` occurs exactly once in a shown solution. */
  program: string | { solution: string; find: string; replace: string };
}

/** `programs.ts`. The first solution is the plain one, which others are measured against. */
export interface Programs {
  solutions: ShownSolution[];
  mistakes: Mistake[];
  /** Mutants of the plain solution that no valid input can tell from it, each with the reason. */
  equivalent?: Record<string, string>;
}

/** What a program cost on each case of a suite. */
export interface Costs {
  /** The top-level code, which runs once. */
  loadGas: number;
  gas: number[];
  memory: number[];
}

/** `lock.json`, written by `frontier verify --update`. */
export interface Lock {
  hash: string;
  /** For each case, how many states the reference reached. */
  work: number[];
  /** The indices of each group's cases. */
  groups: Record<string, number[]>;
  /** By the id of the shown solution. */
  costs: Record<string, Costs>;
}

export interface Problem extends Listing, Definition, Cases, Programs {
  statement: string;
  lock: Lock;
}
