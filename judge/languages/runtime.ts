import type { Calling } from '../problem/calling.ts';
import type { Build, Ending, Program } from '../wasm/job.ts';
import type { Pool } from '../wasm/pool.ts';
import type { Constants } from './constants.ts';
import type { Edit, Workbench } from './edit.ts';
import type { Language, Solution } from './language.ts';
import type { Compile, Variant } from './variants.ts';

export interface Mutant {
  /** Such as `12:20 < → <=`. */
  id: string;
  source: string;
}

/** An ending that is the program's own doing, and not a sign that it cannot be judged. */
export type RunEnding = Exclude<Ending, { kind: 'unreadable' | 'missing' }>;

/** Where a build may do its heavy work, and what stops it. */
export interface Host {
  pool: Pool;
  signal?: AbortSignal;
}

export interface BuildOptions {
  /** Leaves out the build that finds undefined behaviour, and the lines of crashes with it. */
  isUnchecked?: boolean;
  /** For trying edits: only that build, which is the quicker to make, and the line of every error. */
  isDraft?: boolean;
}

/** All that the judge asks of a language. See docs/adding-a-language.md. */
export interface Runtime {
  /** Undoes what pasting does to a source, and keeps its lines. */
  tidy?(source: string): string;
  /** Throws a `CompileError` for source that cannot run. Nothing here runs it. */
  compile(solution: Solution, calling: Calling, host: Host, options?: BuildOptions): Promise<Build>;
  /** Puts the sandbox's ending in the user's terms. Throws a `CompileError` where it cannot be judged. */
  interpret(program: Program, ending: Ending): RunEnding;
  /** The program with a pause at each statement, and finer ones on the line that is given. */
  instrument(program: Program, host: Host, line?: number): Promise<Build>;
  /** Loads what opens a source for the bug finder. `main` names the function that the judge calls. */
  workbench(language: Language, main?: string): Promise<(source: string) => Workbench>;
  /**
   * A program to try for each edit, or nothing where it does not compile. Where compiling is costly,
   * many are one program with different selectors. No verdict ever comes from one.
   */
  variants(
    solution: Solution,
    edits: Edit[],
    compile: Compile,
    calling: Calling,
  ): Promise<(Variant | undefined)[]>;
  /** The numbers and strings in a source, at which cases are aimed. */
  constants(solution: Solution): Promise<Constants>;
  /** Copies of a source with one small change each, which test a suite. */
  mutants?(source: string): Mutant[];
  /** Match code that calls its library to sort a list, and to use a heap or search in order. */
  ordering: {
    sorts: RegExp;
    searches: RegExp;
    /** A loop's head that sorts once, though it runs at each turn. */ sortedLoops?: RegExp;
  };
  /** The largest integer that its engine keeps ready, if it must make the others at a cost. */
  freeIntegers?: number;
  /** The program without costs that come in lumps, and so hide its growth. No verdict ever comes from one. */
  steadied?(program: Program): Program;
}
