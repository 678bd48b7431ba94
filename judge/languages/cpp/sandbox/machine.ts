/** An instance of a program, with its memory laid out: static data, the stack, the heap, and its shadow. */
import { KB, MB } from '../../../base/limits.ts';
import type { Binary } from '../../../wasm/job.ts';
import { PAGE } from '../../../wasm/machine.ts';
import type { REGISTERS } from '../binary/body.ts';
import { GATE, SUPPORT_GAS } from '../binary/rewrite.ts';
import { DATA_START } from '../compile/flags.ts';
import { MEMORY_LIMIT } from '../limits.ts';

export interface Size {
  stack: number;
  heap: number;
  /** The most static data, input, nested calls and gas for which it is tried. */
  data: number;
  input: number;
  depth: number;
  gas: number;
}

/**
 * Every byte is put back before each case, so that not even a stray write outlives one. That takes
 * microseconds only if there are few, so a case starts on a small machine and moves up when it must.
 * The last is made anew each time.
 */
export const SIZES: Size[] = [
  { stack: 128 * KB, heap: 256 * KB, data: 16 * MB, input: 16 * KB, depth: 1000, gas: 5e7 },
  { stack: MB, heap: 6 * MB, data: 16 * MB, input: 256 * KB, depth: 1000, gas: 5e7 },
  {
    stack: 256 * MB,
    heap: MEMORY_LIMIT,
    data: MEMORY_LIMIT,
    input: Infinity,
    depth: 1_200_000,
    gas: Infinity,
  },
];

/** A function that calls nothing may use this much below the stack pointer. */
const RED_ZONE = 256;

type Registers = Record<keyof typeof REGISTERS | 'stackPointer', WebAssembly.Global>;

export interface Exports extends Registers {
  start(hasOneOutput: number, heap: bigint, variant: number): void;
  sanitize?(shadow: bigint, stack: bigint, fill: number): void;
  flush(): void;
  malloc(size: bigint): bigint;
  heapTop(): bigint;
}

export type Imports = Record<string, (...args: never[]) => unknown>;

export interface Loaded extends Binary {
  module: WebAssembly.Module;
  support: WebAssembly.Module;
}

export interface Machine {
  exports: Exports;
  size: Size;
  bytes: Uint8Array;
  view: DataView;
  heapStart: number;
  heapEnd: number;
  /** What the host's functions do in the run that is under way. */
  imports: Imports;
  /** Hears of what one of those throws, before it passes through the program. */
  onError(error: unknown): void;
  reset(fill: number): void;
}

export async function startMachine(
  { module, support, dataEnd, imageEnd }: Loaded,
  size: Size,
  gateOf: (name: string) => WebAssembly.ImportValue,
): Promise<Machine> {
  const roundUp = (bytes: number) => Math.ceil(bytes / PAGE) * PAGE;
  const stackTop = roundUp(dataEnd + size.stack);
  const heapEnd = stackTop + Math.min(size.heap, roundUp(MEMORY_LIMIT - (dataEnd - DATA_START)));
  const isChecked = WebAssembly.Module.exports(module).some(({ name }) => name === 'sanitize');
  const pages = roundUp(isChecked ? heapEnd + heapEnd / 8 : heapEnd) / PAGE;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });

  const helper = (await WebAssembly.instantiate(support, { host: { memory } }))
    .exports as unknown as Registers;
  const supportsStack = helper.stackPointer.value;
  const imports: Record<string, WebAssembly.ModuleImports> = { host: { memory }, [GATE]: {} };
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    if (from === GATE) imports[GATE][name] = gateOf(name);
    if (from === 'host' && kind === 'function')
      imports.host[name] = (...args: never[]) => {
        try {
          return machine.imports[name](...args);
        } catch (error) {
          machine.onError(error);
          throw error;
        }
      };
  }
  const instance = await WebAssembly.instantiate(module, { ...imports, support: helper });
  const exports = instance.exports as unknown as Exports;
  const bytes = new Uint8Array(memory.buffer);
  const image = size === SIZES.at(-1) ? undefined : bytes.slice(0, imageEnd);

  const machine: Machine = {
    exports,
    size,
    bytes,
    view: new DataView(memory.buffer),
    // A block's size comes first, and what follows it is aligned.
    heapStart: stackTop + 8,
    heapEnd,
    imports: {},
    onError() {},
    reset(fill) {
      if (image) bytes.fill(0, imageEnd).set(image);
      helper.stackPointer.value = supportsStack;
      helper.gas.value = exports.gas.value = BigInt(SUPPORT_GAS);
      exports.stackPointer.value = BigInt(stackTop);
      exports.stackLimit.value = BigInt(dataEnd + RED_ZONE);
      exports.depth.value = exports.line.value = 0;
      exports.fill.value = fill;
      exports.sanitize?.(BigInt(heapEnd), BigInt(stackTop), fill);
    },
  };
  return machine;
}
