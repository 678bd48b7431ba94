/** The scripts in this folder put built-ins right, where QuickJS differs from V8. */
import type { GuestLibrary } from '../libraries/library.ts';

/** Like a built-in, each method is hidden from `for … in`. */
export function replaceMethods(...pairs: [owner: object, methods: object][]): GuestLibrary {
  for (const [owner, methods] of pairs) {
    for (const [name, value] of Object.entries(methods))
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
  return { globals: {} };
}
