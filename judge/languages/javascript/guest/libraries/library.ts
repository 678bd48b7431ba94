/** The default export of each script in this folder. The scripts run in the user's realm. */
export interface GuestLibrary {
  globals: Record<string, unknown>;
  /** What `require(name)` gives, if this library knows the name. */
  require?(name: string): unknown;
}

/** A library whose packages export exactly its globals. */
export const packaged = (globals: GuestLibrary['globals'], ...names: string[]): GuestLibrary => ({
  globals,
  require: (name) => (names.includes(name) || name === 'datastructures-js' ? globals : undefined),
});
