import type { Surroundings } from '../../../../problem/calling.ts';

/** A case's standard streams. */
export interface Streams extends Surroundings {
  /** Absent where a function is called. Then all that is printed goes to the log. */
  input?: string;
  print(text: string): void;
  log(text: string): void;
  exit(status: number): never;
  /** For an error in a callback, which no caller is left to catch. */
  fail(error: unknown): void;
}

/** The default export of each script in this folder. The scripts run in the user's realm. */
export interface GuestLibrary {
  globals: Record<string, unknown>;
  /** What `require(name)` gives, if this library knows the name. */
  require?(name: string): unknown;
  /** Called as it is loaded, and before each case on standard input. */
  connect?(streams: Streams): void;
  /** Called when a program on standard input has nothing left to run. Says whether it ran more. */
  idle?(): boolean;
}

/** A library whose packages export exactly its globals. */
export const packaged = (globals: GuestLibrary['globals'], ...names: string[]): GuestLibrary => ({
  globals,
  require: (name) => (names.includes(name) || name === 'datastructures-js' ? globals : undefined),
});
