import type { Conversation } from '../../../wasm/dialogue.ts';
import { Exited } from '../../../wasm/guest.ts';
import { appendToLog, gasToWrite, type Log } from '../../../wasm/log.ts';
import { charge, elapsedMs, type Pointer } from '../../../wasm/machine.ts';
import { DENSE_ARRAY, VALUE_BYTES } from './build-facts.ts';
import { newFunction, newString, readString, type Realm, withBytes } from './values.ts';

/** Host time is not metered, so each call pays a flat price that covers it. */
const CALL_GAS = 900;

/** The four ways out of the sandbox, in the order in which the harness's `install` takes them. */
export function hostFunctions(realm: Realm, log: Log): Pointer[] {
  const { machine, context } = realm;
  const { api, bytes, words } = machine;

  function write(argv: Pointer): void {
    withBytes(realm, argv, (text) => {
      charge(machine, gasToWrite(text));
      appendToLog(log, text);
    });
  }

  function now(): Pointer {
    charge(machine, CALL_GAS);
    return api.newNumber(context, elapsedMs(machine));
  }

  /**
   * Of an array's items from `from` on, moves the last `by` to the front, or the first `-by` to the
   * back, in one block move. The same values stay in the same array, so no reference count changes. Returns
   * undefined, having done nothing, unless the array is dense and holds `length` items.
   */
  function rotate(argv: Pointer): Pointer | void {
    const array = words[argv / 4];
    const length = api.getNumber(context, argv + VALUE_BYTES);
    const by = api.getNumber(context, argv + 2 * VALUE_BYTES);
    const from = api.getNumber(context, argv + 3 * VALUE_BYTES);
    const isDense = bytes[array + DENSE_ARRAY.flags] & DENSE_ARRAY.denseBit;
    if (!isDense || words[(array + DENSE_ARRAY.count) / 4] !== length) return;

    const start = words[(array + DENSE_ARRAY.items) / 4] / 4 + 2 * from;
    const end = start + 2 * (length - from);
    const cut = by > 0 ? end - 2 * by : start - 2 * by;
    if (by > 0) {
      const moved = words.slice(cut, end);
      words.copyWithin(start + 2 * by, start, cut).set(moved, start);
    } else {
      const moved = words.slice(start, cut);
      words.copyWithin(start, cut, end).set(moved, end + 2 * by);
    }
    charge(machine, CALL_GAS + (by && length - from));
    return api.newNumber(context, 1);
  }

  function exit(argv: Pointer): never {
    throw new Exited(api.getNumber(context, argv));
  }

  return [write, now, rotate, exit].map((body) => newFunction(realm, body));
}

/** Two more for an interactive problem: one that writes to the judge, and one that reads from it. */
export function pipeFunctions(realm: Realm, conversation: () => Conversation): Pointer[] {
  function write(argv: Pointer): void {
    const text = readString(realm, argv);
    charge(realm.machine, CALL_GAS + text.length);
    conversation().write(text);
  }

  function read(): Pointer {
    charge(realm.machine, CALL_GAS);
    const text = conversation().read();
    if (text === undefined) throw new Exited(0);
    return newString(realm, text);
  }

  return [write, read].map((body) => newFunction(realm, body));
}
