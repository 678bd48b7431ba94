import type { JsonText } from '../base/json.ts';
import type { LibraryName } from '../languages/javascript/sandbox/libraries.ts';
import type { Recording, RecordRequest } from './recording.ts';

/** The name that the user's code has in stack traces. */
export const SOLUTION_FILE = 'solution.js';

/** A solution, ready for the sandbox. */
export interface Program {
  /** A sloppy script whose lines match the user's. */
  code: string;
  functionName: string;
  /** The arguments that are handed over as `TreeNode`s. */
  trees: number[];
  /** The argument that holds the answer after the call, if it is not returned. */
  answerIn?: number;
  libraries: LibraryName[];
}

export interface Job {
  program: Program;
  /** The list of arguments. */
  args: JsonText;
  gasLimit: number;
  /** For an instrumented program. */
  record?: RecordRequest;
}

export type Ending =
  | { kind: 'returned'; value: JsonText }
  | { kind: 'threw'; message: string; line?: number }
  | { kind: 'out-of-gas' }
  | { kind: 'out-of-memory' }
  | { kind: 'no-function' }
  /** Only in a replay: the wanted steps have been recorded. */
  | { kind: 'halted' };

/** What happened in one run. It knows nothing of right and wrong. */
export interface Outcome {
  ending: Ending;
  /** Whether the top-level code finished, so that the ending is the function's own. */
  loaded: boolean;
  /** Gas used by the call. */
  gas: number;
  /** Gas used by the top-level code. It counts against each case's limit. */
  loadGas: number;
  /** How far the heap grew, in bytes, arguments included. */
  memory: number;
  log: string;
  recording?: Recording;
}
