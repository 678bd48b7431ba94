import { MB } from '../../../base/limits.ts';
import {
  HeapExhausted,
  heapSize,
  type Machine,
  MEMORY_PAGES,
  PAGE,
  type Pointer,
  readClock,
  refuel,
  STACK_END,
} from '../../../wasm/machine.ts';
import { openStacks, type StackKind, type Stacks } from '../../../wasm/stacks.ts';
import {
  EXPORTS,
  GC_THRESHOLD_OFFSET,
  HEAP_END_ADDRESS,
  IMPORT_MODULE,
  IMPORTS,
  STATIC_END,
} from './build-facts.ts';

const GUEST_STACK = 120 * MB;
/** How far calls through built-ins may stretch it. See build/quickjs.ts. */
const STRETCHED_STACK = 208 * MB;
/** Between the heap's limit and the stack's, for the frames that the engine does not check. */
const STACK_GUARD = 8 * MB;
/** The stack is too large for the room below the heap, and the heap's addresses decide gas. So it lies above. */
const STACK_TOP = MEMORY_PAGES * PAGE + STACK_GUARD + STRETCHED_STACK;
/** A level through `forEach` takes three. */
const MAX_FRAMES = 1_200_000;
/** Between the static data and the heap. */
const SCRATCH: [number, number] = [MB, 4 * MB];
const FIRST_HEAP = 8 * MB;
const HEAP_GROWTH = 1.2;
/** Cycles are collected at the latest when this much has been allocated in large blocks. */
const COLLECTION_INTERVAL = 48 * MB;

export type HostFunction = (argv: Pointer) => Pointer | void;

type Api = Record<keyof typeof EXPORTS, (...args: number[]) => number>;
type Globals = Record<
  'heapPages' | 'bytesToCollection' | 'stackPointer' | 'stackFloor' | 'shortTracesBelow',
  WebAssembly.Global
>;

export interface QuickJs extends Machine {
  api: Api;
  globals: Globals;
  runtime: Pointer;
  hostFunctions: HostFunction[];
}

export async function startMachine(module: WebAssembly.Module, kind: StackKind): Promise<QuickJs> {
  const memory = new WebAssembly.Memory({ initial: STACK_TOP / PAGE, maximum: STACK_TOP / PAGE });
  const stacks: Stacks = openStacks(kind, module, MAX_FRAMES, () => ({
    exports,
    memory,
    scratch: SCRATCH,
  }));
  const { exports } = await WebAssembly.instantiate(module, {
    gates: stacks.gates,
    frontier: { collectSoon: () => collectSoon(machine) },
    [IMPORT_MODULE]: {
      ...refusedImports(module),
      ...answeredImports(memory, stacks, () => machine),
    },
  });
  const api = Object.entries(EXPORTS).map(([name, minified]) => [name, exports[minified]]);
  const machine: QuickJs = {
    api: Object.fromEntries(api),
    globals: exports as Globals,
    bytes: new Uint8Array(memory.buffer),
    words: new Uint32Array(memory.buffer),
    enter: stacks.enter,
    runtime: 0,
    hostFunctions: [],
    budget: 0,
    usedBefore: 0,
    gas: exports.gas as WebAssembly.Global,
    statics: [0, STATIC_END],
    heapEndAddress: HEAP_END_ADDRESS,
    malloc: (size) => machine.api.malloc(size),
    resetRegisters: () => resetRegisters(machine),
  };
  machine.words[HEAP_END_ADDRESS / 4] = STACK_END;
  resetRegisters(machine);
  refuel(machine);
  machine.api.initialise();
  machine.runtime = machine.api.newRuntime();
  machine.api.setMaxStackSize(machine.runtime, GUEST_STACK);
  machine.globals.stackFloor.value = STACK_TOP - STRETCHED_STACK;
  // A backtrace costs gas, so it stays whole wherever plain calls can reach.
  machine.globals.shortTracesBelow.value = STACK_TOP - GUEST_STACK - MB;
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
  machine: () => QuickJs,
): WebAssembly.ModuleImports {
  return {
    [IMPORTS.memory]: memory,
    [IMPORTS.now]: () => Math.floor(readClock(machine())),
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

function growHeap(machine: QuickJs, end: Pointer): number {
  if (end > MEMORY_PAGES * PAGE) throw new HeapExhausted();
  allowHeap(machine, (end - STACK_END) * HEAP_GROWTH);
  collectSoon(machine);
  return 1;
}

/** This build counts 8 bytes an allocation, so by itself it would collect cycles far too late. */
function collectSoon(machine: QuickJs): void {
  machine.words[(machine.runtime + GC_THRESHOLD_OFFSET) / 4] = 0;
  machine.globals.bytesToCollection.value = COLLECTION_INTERVAL;
}

function allowHeap(machine: QuickJs, size: number): void {
  machine.globals.heapPages.value = Math.min(MEMORY_PAGES, Math.ceil((STACK_END + size) / PAGE));
}

function resetRegisters(machine: QuickJs): void {
  machine.globals.stackPointer.value = STACK_TOP;
  machine.globals.bytesToCollection.value = COLLECTION_INTERVAL;
  allowHeap(machine, heapSize(machine) + FIRST_HEAP);
}
