/**
 * Guest values, handled as bare pointers. Little here frees anything: the snapshot that is restored
 * before the next case takes back all that this one allocated.
 */
import { GuestThrew } from '../../../wasm/guest.ts';
import { allocate, type Pointer, writeText } from '../../../wasm/machine.ts';
import type { HostFunction, QuickJs } from './machine.ts';

const decoder = new TextDecoder();

/** A global object with its own set of built-ins. */
export interface Realm {
  machine: QuickJs;
  context: Pointer;
}

export const newRealm = (machine: QuickJs): Realm => ({
  machine,
  context: machine.api.newContext(machine.runtime, 0),
});

export const newString = ({ machine, context }: Realm, text: string): Pointer =>
  machine.api.newString(context, writeText(machine, text)[0]);

/** Lends `use` the UTF-8 of a guest string, up to its first NUL. */
export function withBytes<T>(realm: Realm, value: Pointer, use: (bytes: Uint8Array) => T): T {
  const { api, bytes } = realm.machine;
  const start = api.getString(realm.context, value);
  const result = use(bytes.subarray(start, bytes.indexOf(0, start)));
  api.freeCString(realm.context, start);
  return result;
}

export const readString = (realm: Realm, value: Pointer): string =>
  withBytes(realm, value, (bytes) => decoder.decode(bytes));

export function readBuffer(
  { machine: { api, bytes }, context }: Realm,
  value: Pointer,
): ArrayBuffer {
  const start = api.getBuffer(context, value);
  return bytes.slice(start, start + api.getBufferLength(context, value)).buffer;
}

export function newFunction(realm: Realm, body: HostFunction): Pointer {
  const { machine, context } = realm;
  const id = machine.hostFunctions.push(body) - 1;
  return machine.api.newFunction(context, writeText(machine, 'host')[0], 0, 0, id);
}

function unlessThrown({ machine, context }: Realm, result: Pointer): Pointer {
  const thrown = machine.api.takeException(context, result);
  if (thrown) throw new GuestThrew(thrown);
  return result;
}

/** Runs `code` as a sloppy global script, and gives its completion value. */
export async function evaluate(realm: Realm, code: string, file: string): Promise<Pointer> {
  const { machine, context } = realm;
  const text = writeText(machine, code);
  const [name] = writeText(machine, file);
  return unlessThrown(
    realm,
    await machine.enter(machine.api.evaluate, context, ...text, name, 0, 0),
  );
}

function enterCall({ machine, context }: Realm, callee: Pointer, args: Pointer[]) {
  const { api } = machine;
  const argv = allocate(machine, 4 * args.length);
  machine.words.set(args, argv / 4);
  const self = api.getUndefined();
  return machine.enter(api.call, context, callee, self, args.length, argv);
}

export const call = async (realm: Realm, callee: Pointer, ...args: Pointer[]): Promise<Pointer> =>
  unlessThrown(realm, await enterCall(realm, callee, args));

/** For a machine that never switches stacks. */
export const callAtOnce = (realm: Realm, callee: Pointer, ...args: Pointer[]): Pointer =>
  unlessThrown(realm, enterCall(realm, callee, args) as Pointer);

/** Runs promise callbacks until none is left. */
export async function runJobs({ machine }: Realm): Promise<void> {
  const { api, runtime } = machine;
  while (api.isJobPending(runtime)) {
    await machine.enter(api.runJobs, runtime, -1, allocate(machine, 4));
  }
}
