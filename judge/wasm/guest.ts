/** What an engine must offer for `sandboxOf` to run jobs on it. */
import type { JsonText } from '../base/json.ts';
import type { Conversation } from './dialogue.ts';
import type { Ending, Program } from './job.ts';
import type { Log } from './log.ts';
import type { Machine, Pointer } from './machine.ts';
import type { Recording, RecordRequest } from './recording.ts';

export interface Recorder {
  begin(request: RecordRequest): Promise<unknown>;
  /** Works however the run ended. `gas` is what it had used by then. */
  finish(gas: number): Promise<Recording>;
}

/** The steps come in this order. Only `runTopLevel` and `invoke` cost the user gas. */
export interface Guest {
  machine: Machine;
  log: Log;
  supply(libraries: string[]): Promise<void>;
  /** Takes the program, and runs none of it. */
  install?(program: Program): Promise<void>;
  installRecorder(): Promise<Recorder>;
  /** Not for a program on standard input: there, `invoke` runs the whole of it. */
  runTopLevel(program: Program): Promise<void>;
  /** Says whether the program defines what is to be called. */
  choose(program: Program): Promise<boolean>;
  prepare(args: JsonText, program: Program, conversation?: Conversation): Promise<unknown>;
  invoke(program: Program): Promise<void>;
  returned(): Promise<Ending>;
  threw(thrown: Pointer): Promise<Ending>;
  /** The error that the language itself gives for endless recursion. */
  stackOverflow: Extract<Ending, { kind: 'threw' }>;
}

export class GuestThrew extends Error {
  constructor(readonly thrown: Pointer) {
    super('Code in the sandbox threw an exception');
  }
}

/** Thrown through the guest, which cannot catch it, when a program ends its own process. */
export class Exited extends Error {
  constructor(readonly status: number) {
    super('The program exited');
  }
}

/** Thrown through the guest in the same way, once the wanted steps have been recorded. */
export class Halted extends Error {}
