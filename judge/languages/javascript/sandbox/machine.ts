import { GAS_PER_SECOND, HEAP_LIMIT, MB } from '../../../base/limits.ts';
import { openStacks, type StackKind, type Stacks } from '../../../wasm/stacks.ts';
import {
  EXPORTS,
  GC_THRESHOLD_OFFSET,
  HEAP_END_ADDRESS,
  IMPORT_MODULE,
  IMPORTS,
  STATIC_END,
} from './build-facts.ts';

const PAGE = 65_536;
const STACK_END = 128 * MB;
const GUEST_STACK = 120 * MB;
/** Between the static data and the farthest reach of the stack. */
const SCRATCH: [number, number] = [MB, 4 * MB];
const MEMORY_PAGES = (STACK_END + HEAP_LIMIT) / PAGE;
const FIRST_HEAP = 8 * MB;
const HEAP_GROWTH = 1.2;
/** Cycles are collected at the latest when this much has been allocated in large blocks. */
const COLLECTION_INTERVAL = 48 * MB;
const CLOCK_GAS = 400;
const CLOCK_START = Date.UTC(2025, 0, 1);

/** Enough for the judge's own work in the sandbox, yet finite: it may touch a user's getter. */
const HOUSEKEEPING_GAS = 2e10;

/** An address in the machine's memory. */
export type Pointer = number;

export type HostFunction = (argv: Pointer) => Pointer | void;

type Api = Record<keyof typeof EXPORTS, (...args: number[]) => number>;
type Globals = Record<
  'gas' | 'heapPages' | 'bytesToCollection' | 'stackPointer',
  WebAssembly.Global
>;

/** One instance of the metered binary. Memory holds static data, then the stack, then the heap. */
export interface Machine {
  api: Api;
  globals: Globals;
  bytes: Uint8Array;
  words: Uint32Array;
  enter: Stacks['enter'];
  runtime: Pointer;
  hostFunctions: HostFunction[];
  /** The gas that was last put in, so that use can be read off. */
  budget: number;
  /** Gas that the program had used before the last refuelling. It keeps the clock from going back. */
  usedBefore: number;
}

export class HeapExhausted extends Error {}

export async function startMachine(module: WebAssembly.Module, kind: StackKind): Promise<Machine> {
  // Pages cost nothing until they are touched.
  const memory = new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
  const stacks: Stacks = openStacks(kind, module, () => ({ exports, memory, scratch: SCRATCH }));
  const { exports } = await WebAssembly.instantiate(module, {
    gates: stacks.gates,
    frontier: { collectSoon: () => collectSoon(machine) },
    [IMPORT_MODULE]: {
      ...refusedImports(module),
      ...answeredImports(memory, stacks, () => machine),
    },
  });
  const api = Object.entries(EXPORTS).map(([name, minified]) => [name, exports[minified]]);
  const machine: Machine = {
    api: Object.fromEntries(api),
    globals: exports as Globals,
    bytes: new Uint8Array(memory.buffer),
    words: new Uint32Array(memory.buffer),
    enter: stacks.enter,
    runtime: 0,
    hostFunctions: [],
    budget: 0,
    usedBefore: 0,
  };
  machine.words[HEAP_END_ADDRESS / 4] = STACK_END;
  resetRegisters(machine);
  machine.api.initialise();
  machine.runtime = machine.api.newRuntime();
  machine.api.setMaxStackSize(machine.runtime, GUEST_STACK);
  return machine;
}

function refusedImports(module: WebAssembly.Module): WebAssembly.ModuleImports {
  const refuse = (name: string) => () => {
    throw new Error(`QuickJS called the import "${name}"`);
  };
  return Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [name, refuse(name)]),
  );
}

/** None of these reads the host's clock, zone or environment, so every host sees the same run. */
function answeredImports(
  memory: WebAssembly.Memory,
  stacks: Stacks,
  machine: () => Machine,
): WebAssembly.ModuleImports {
  return {
    [IMPORTS.memory]: memory,
    [IMPORTS.now]() {
      charge(machine(), CLOCK_GAS);
      return CLOCK_START + Math.floor(elapsedMs(machine()));
    },
    [IMPORTS.growHeap]: (end: number) => growHeap(machine(), end >>> 0),
    [IMPORTS.callHost]: (
      _context: Pointer,
      _this: Pointer,
      _n: number,
      argv: Pointer,
      id: number,
    ) => stacks.inPlace(() => machine().hostFunctions[id](argv) ?? 0),
    [IMPORTS.readEnvironment]: () => 0,
    [IMPORTS.measureEnvironment]: (count: Pointer, size: Pointer) =>
      (machine().words[count / 4] = machine().words[size / 4] = 0),
    [IMPORTS.readTimeZone]: () => {},
    // QuickJS reads only the offset from UTC out of the ten words of a `struct tm`.
    [IMPORTS.localTime]: (_time: bigint, tm: Pointer) =>
      void machine().words.fill(0, tm / 4, tm / 4 + 10),
  };
}

function growHeap(machine: Machine, end: Pointer): number {
  // Throwing unwinds the whole guest, where a refusal would become an error that it could catch.
  if (end > MEMORY_PAGES * PAGE) throw new HeapExhausted();
  allowHeap(machine, (end - STACK_END) * HEAP_GROWTH);
  collectSoon(machine);
  return 1;
}

/** This build counts 8 bytes an allocation, so by itself it would collect cycles far too late. */
function collectSoon(machine: Machine): void {
  machine.words[(machine.runtime + GC_THRESHOLD_OFFSET) / 4] = 0;
  machine.globals.bytesToCollection.value = COLLECTION_INTERVAL;
}

function allowHeap(machine: Machine, size: number): void {
  machine.globals.heapPages.value = Math.min(MEMORY_PAGES, Math.ceil((STACK_END + size) / PAGE));
}

function resetRegisters(machine: Machine): void {
  machine.globals.stackPointer.value = STACK_END;
  machine.globals.bytesToCollection.value = COLLECTION_INTERVAL;
  allowHeap(machine, heapSize(machine) + FIRST_HEAP);
  refuel(machine);
}

/** The allocator never gives memory back, so this is also the heap's peak. */
export const heapSize = (machine: Machine): number =>
  machine.words[HEAP_END_ADDRESS / 4] - STACK_END;

/** Takes up the heap's free gaps, so that whatever is allocated next shows as growth from the result. */
export function fillGaps(machine: Machine): number {
  const size = heapSize(machine);
  while (heapSize(machine) === size) machine.api.malloc(64);
  return size;
}

export const gasUsed = (machine: Machine): number =>
  machine.budget - Number(machine.globals.gas.value);

export const isOutOfGas = (machine: Machine): boolean => machine.globals.gas.value < 0n;

export const elapsedMs = (machine: Machine): number =>
  ((machine.usedBefore + gasUsed(machine)) / GAS_PER_SECOND) * 1000;

export function refuel(machine: Machine, gas = HOUSEKEEPING_GAS, usedBefore = 0): void {
  machine.budget = gas;
  machine.usedBefore = usedBefore;
  machine.globals.gas.value = BigInt(gas);
}

/** Bills the guest for work that the host did on its behalf. */
export function charge(machine: Machine, gas: number): void {
  machine.globals.gas.value -= BigInt(gas);
}

export interface Snapshot {
  statics: Uint8Array;
  heap: Uint8Array;
}

/** Call this only between guest calls: the stack is empty then, and is left out. */
export const takeSnapshot = (machine: Machine): Snapshot => ({
  statics: machine.bytes.slice(0, STATIC_END),
  heap: machine.bytes.slice(STACK_END, STACK_END + heapSize(machine)),
});

/** Works after a trap too. */
export function restoreSnapshot(machine: Machine, snapshot: Snapshot): void {
  machine.bytes.set(snapshot.statics);
  machine.bytes.set(snapshot.heap, STACK_END);
  resetRegisters(machine);
}
