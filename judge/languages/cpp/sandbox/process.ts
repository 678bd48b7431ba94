/** One run of a program: its memory, its meter, and how it ends. */
import type { Ending } from '../../../wasm/job.ts';
import type { Log } from '../../../wasm/log.ts';
import type { Machine } from './machine.ts';

/** Thrown through the program, which then has no gas left to go on with. */
export class Ended extends Error {
  constructor(readonly ending: Ending) {
    super('The program was ended');
  }
}

/** The run needs a larger machine. */
export class Outgrown extends Error {}

export interface Process {
  machine: Machine;
  view: DataView;
  log: Log;
  /** Crashes the program if they are not all in its memory. */
  bytesAt(address: bigint, length: number): Uint8Array;
  textAt(address: bigint): string;
  allocate(size: number): number;
  gasUsed(): number;
  charge(gas: number): void;
}

/** `error` names the kind of fault, for those who must not read its words. */
export const fault = (error: string, message: string): Ended =>
  new Ended({ kind: 'threw', error, message });

export const CRASH = 'Crash';
export const UNINITIALISED = 'Uninitialised';

export const crash = (): Ended =>
  fault(CRASH, 'The program crashed: it used memory that is not its own, or divided by zero.');
