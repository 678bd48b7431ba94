/** CPython with none of Pyodide's JavaScript, so there is no bridge to the host to take away. */
import { MB } from '../../../base/limits.ts';
import { GuestThrew } from '../../../wasm/guest.ts';
import { newLog } from '../../../wasm/log.ts';
import {
  HeapExhausted,
  type Machine,
  type Pointer,
  refuel,
  STACK_END,
  writeText,
} from '../../../wasm/machine.ts';
import { openStacks, type StackKind } from '../../../wasm/stacks.ts';
import {
  type FUNCTIONS,
  type GLOBALS,
  HEAP_END_ADDRESS,
  STATIC_END,
  WRITABLE_START,
} from './build-facts.ts';
import { standardStreams, type Streams } from './streams.ts';
import { systemCalls } from './system-calls.ts';

/** The library's bytecode lies between the static data and here. */
export const STACK_START = 16 * MB;
const MAX_FRAMES = 800_000;

type Api = Record<(typeof FUNCTIONS)[number], (...args: (number | bigint)[]) => number> &
  Record<(typeof GLOBALS)[number] | 'gas' | 'freeing', WebAssembly.Global> & {
    memory: WebAssembly.Memory;
  };

export interface CPython extends Machine {
  api: Api;
  streams: Streams;
}

/** Gives a machine on which Python has not started yet. */
export async function startMachine(module: WebAssembly.Module, kind: StackKind): Promise<CPython> {
  const streams: Streams = { ...standardStreams(), log: newLog() };
  const stacks = openStacks(kind, module, MAX_FRAMES, () => ({ exports, memory: api.memory }));
  const imports = { ...systemCalls(module, streams, () => machine), gates: stacks.gates };
  const { exports }: WebAssembly.Instance = await WebAssembly.instantiate(module, imports);
  const api = exports as Api;
  const machine: CPython = {
    api,
    streams,
    bytes: new Uint8Array(api.memory.buffer),
    words: new Uint32Array(api.memory.buffer),
    gas: api.gas,
    budget: 0,
    usedBefore: 0,
    statics: [WRITABLE_START, STATIC_END],
    heapEndAddress: HEAP_END_ADDRESS,
    malloc: api.malloc,
    enter: stacks.enter,
    resetRegisters() {
      api.__stack_pointer.value = STACK_END;
      api.freeing.value = 0;
    },
  };
  machine.resetRegisters();
  refuel(machine);
  return machine;
}

export const newCString = (machine: CPython, text: string): Pointer => writeText(machine, text)[0];

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Nothing here frees anything: the next snapshot to be restored takes it all back. */
export function newBytes(machine: CPython, text: string): Pointer {
  const { api, bytes } = machine;
  const encoded = encoder.encode(text);
  const object = api.PyBytes_FromStringAndSize(0, encoded.length);
  if (!object) throw new HeapExhausted();
  bytes.set(encoded, api.PyBytes_AsString(object));
  return object;
}

export function readBytes({ api, bytes }: CPython, object: Pointer): string {
  const start = api.PyBytes_AsString(object);
  return decoder.decode(bytes.subarray(start, start + api.PyBytes_Size(object)));
}

async function unlessRaised(
  machine: CPython,
  result: Promise<Pointer> | Pointer,
): Promise<Pointer> {
  const object = await result;
  if (!object) throw new GuestThrew(machine.api.PyErr_GetRaisedException());
  return object;
}

export const call = (machine: CPython, callee: Pointer, argument: Pointer): Promise<Pointer> =>
  unlessRaised(machine, machine.enter(machine.api.PyObject_CallOneArg, callee, argument));

/** Finds a function in one of the modules of guest/. */
export function importFrom(machine: CPython, module: string, name: string): Promise<Pointer> {
  const names = [`frontier.${module}`, name].map((text) => newCString(machine, text));
  return unlessRaised(
    machine,
    machine.enter(machine.api.PyImport_ImportModuleAttrString, ...names),
  );
}
