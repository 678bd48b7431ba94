import type { Surroundings } from '../../../../problem/calling.ts';

/** A case's standard streams. */
export interface Streams extends Surroundings {
  input: string;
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
  /** Called before each case on standard input. */
  connect?(streams: Streams): void;
}

/** A library whose packages export exactly its globals. */
export const packaged = (globals: GuestLibrary['globals'], ...names: string[]): GuestLibrary => ({
  globals,
  require: (name) => (names.includes(name) || name === 'datastructures-js' ? globals : undefined),
});
