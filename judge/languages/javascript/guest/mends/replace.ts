/** The scripts in this folder put built-ins right, where QuickJS differs from V8. */
import type { GuestLibrary } from '../libraries/library.ts';

/** Assigning leaves each method as hidden from `for … in` as the one that it replaces. */
export function replaceMethods(...pairs: [owner: object, methods: object][]): GuestLibrary {
  for (const [owner, methods] of pairs) Object.assign(owner, methods);
  return { globals: {} };
}
