import type { JsonText } from '../base/json.ts';
import type { Calling } from '../problem/calling.ts';
import type { Conversation, Dialogue } from './dialogue.ts';
import type { Recording, RecordRequest, Site } from './recording.ts';

/** WebAssembly that was compiled from a user's source. */
export interface Binary {
  bytes: Uint8Array<ArrayBuffer>;
  /** Where its static data ends, and the part of that which does not start as zeros. */
  dataEnd: number;
  imageEnd: number;
}

/** What a compiler has to say of source that it takes. */
export interface Warning {
  line: number;
  message: string;
}

/** What a runtime makes of a source. */
export interface Build {
  /** Its lines match the user's. */
  code: string;
  /** What the runtime loads first, at no cost in gas. */
  libraries: string[];
  /** Where an instrumented program pauses, unless its engine finds that out itself. */
  sites?: Site[];
  /** Of a compiled language, by the way in which each was built. */
  binaries?: Record<string, Binary>;
  warnings?: Warning[];
  /** All that the compiler said, with what is too often wrong to show unless a run bears it out. */
  doubts?: Warning[];
}

/** The handle of a build. It comes from `judge/languages/programs.ts`. */
export interface Program extends Build {
  /** A digest of all that went into it. */
  key: string;
  /** The runtime that made it, and that must run it. */
  runtime: string;
  calling: Calling;
  /** Chooses among the variants that one build holds. The code reads it as `SELECTOR`. */
  variant?: number;
}

export const SELECTOR = '__variant';

export interface Job {
  program: Program;
  /** The list of arguments. */
  args: JsonText;
  gasLimit: number;
  /**
   * Cuts the call off sooner. Unlike a lower `gasLimit`, it does not make the program load again.
   * At 0, all that runs is the check for undefined behaviour.
   */
  callLimit?: number;
  /** Its answer is known to be wrong, or is an example's, so it is worth a slow check for undefined behaviour. */
  isSuspect?: boolean;
  /** For an instrumented program. */
  record?: RecordRequest;
  /** A worker adds it to an interactive job. Each run of the case begins a conversation of its own. */
  converse?(): Conversation;
}

/** Only a runtime reads the words of an error. All that others need to know of one is a field here. */
export type Ending =
  | {
      kind: 'returned';
      value: JsonText;
      /** The function ended without giving a value. */
      nothing?: boolean;
      /** What to say if the value is wrong, where the language is the likely cause. */
      advice?: string;
    }
  | {
      kind: 'threw';
      /** The class of the error, such as `TypeError`. */
      error: string;
      message: string;
      line?: number;
      /** Where the program ended itself. */
      status?: number;
    }
  | { kind: 'out-of-gas' }
  | { kind: 'out-of-memory' }
  /** An engine that reads the source itself could not. */
  | { kind: 'unreadable'; message: string; line?: number }
  /** It does not define what the judge must call. */
  | { kind: 'missing' }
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
  /** It was too costly to be checked for undefined behaviour, unless it is asked for as a suspect. */
  isUnchecked?: boolean;
  recording?: Recording;
  dialogue?: Dialogue;
}

/** What the build made for the engines, by file name. Each is fetched when it is first wanted. */
export interface EngineFiles {
  module(name: string): Promise<WebAssembly.Module>;
  bytes(name: string): Promise<Uint8Array>;
}

/** Jobs that share a program and a limit. Sending them together spares a message for each. */
export interface Batch
  extends Pick<Job, 'gasLimit' | 'record' | 'isSuspect'>, Pick<Program, 'key' | 'variant'> {
  /** The program, if this worker does not hold it yet. */
  added?: Program;
  /** The key of one that it need hold no longer. */
  dropped?: string;
  cases: Pick<Job, 'args' | 'callLimit'>[];
}

/** A batch ends once it has used this much gas, so that its results are never long in coming. */
export const BATCH_GAS = 5e7;

/** A case that needs more, while results wait behind it, is put off to lead the next batch. */
export const FOLLOWER_GAS = 1e9;

/** What a sandbox worker offers, on any host. */
export interface WorkerApi {
  start(files: EngineFiles): void;
  /** Runs a runtime's compiler, whose own types these are. */
  build(runtime: string, request: unknown): Promise<unknown>;
  /** Gives the outcomes of the first cases: at least one, and not always all. */
  run(batch: Batch): Promise<Outcome[]>;
}
