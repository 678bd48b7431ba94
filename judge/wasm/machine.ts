/** An instance of a metered engine: its gas, its clock, its heap, and copies of its state. */
import { GAS_PER_SECOND, HEAP_LIMIT, MB } from '../base/limits.ts';
import type { Stacks } from './stacks.ts';

/** The heap begins here. Python's stack grows down from here, and JavaScript's lies above the heap. */
export const STACK_END = 128 * MB;
export const PAGE = 65_536;

/** Up to the heap's limit. Memory has its full size from the start. Pages cost nothing until they are touched. */
export const MEMORY_PAGES = (STACK_END + HEAP_LIMIT) / PAGE;

/** Enough for the judge's own work in the sandbox, yet finite: it may touch a user's getter. */
const HOUSEKEEPING_GAS = 2e10;

const CLOCK_START = Date.UTC(2025, 0, 1);
const CLOCK_GAS = 400;

/** An address in the machine's memory. */
export type Pointer = number;

export interface Machine {
  bytes: Uint8Array;
  words: Uint32Array;
  gas: WebAssembly.Global;
  /** The gas that was last put in, so that use can be read off. */
  budget: number;
  /** Gas that the program had used before the last refuelling. It keeps the clock from going back. */
  usedBefore: number;
  /** The static data that can change. */
  statics: [start: Pointer, end: Pointer];
  /** Where the allocator notes the end of its heap. */
  heapEndAddress: Pointer;
  malloc(size: number): Pointer;
  enter: Stacks['enter'];
  /** Puts the engine's globals as they are between calls. */
  resetRegisters(): void;
}

export function refuel(machine: Machine, gas = HOUSEKEEPING_GAS, usedBefore = 0): void {
  machine.budget = gas;
  machine.usedBefore = usedBefore;
  machine.gas.value = BigInt(gas);
}

/** Bills the guest for work that the host did on its behalf. */
export function charge(machine: Machine, gas: number): void {
  machine.gas.value -= BigInt(gas);
}

export const gasUsed = (machine: Machine): number => machine.budget - Number(machine.gas.value);

export const isOutOfGas = (machine: Machine): boolean => machine.gas.value < 0n;

export const elapsedMs = (machine: Machine): number =>
  ((machine.usedBefore + gasUsed(machine)) / GAS_PER_SECOND) * 1000;

/** Milliseconds since 1970. It runs on gas, so every host sees the same time. */
export function readClock(machine: Machine): number {
  charge(machine, CLOCK_GAS);
  return CLOCK_START + elapsedMs(machine);
}

/** The allocator never gives memory back, so this is also the heap's peak. */
export const heapSize = (machine: Machine): number =>
  machine.words[machine.heapEndAddress / 4] - STACK_END;

/** Takes up the heap's free gaps, so that whatever is allocated next shows as growth from the result. */
export function fillGaps(machine: Machine): number {
  const size = heapSize(machine);
  while (heapSize(machine) === size) machine.malloc(64);
  return size;
}

/** Thrown through the guest, where a refusal would become an error that it could catch. */
export class HeapExhausted extends Error {}

export function allocate(machine: Machine, size: number): Pointer {
  const pointer = machine.malloc(size);
  if (!pointer) throw new HeapExhausted();
  return pointer;
}

const encoder = new TextEncoder();

/** Puts UTF-8 on the heap, with a NUL after it. */
export function writeText(machine: Machine, text: string): [pointer: Pointer, length: number] {
  const bytes = encoder.encode(text);
  const pointer = allocate(machine, bytes.length + 1);
  machine.bytes.set(bytes, pointer);
  machine.bytes[pointer + bytes.length] = 0;
  return [pointer, bytes.length];
}

const decoder = new TextDecoder();

export const readCString = ({ bytes }: Machine, start: Pointer): string =>
  decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));

export interface Snapshot {
  statics: Uint8Array;
  heap: Uint8Array;
}

/** Call this only between guest calls: the stack is empty then, and is left out. */
export const takeSnapshot = (machine: Machine): Snapshot => ({
  statics: machine.bytes.slice(...machine.statics),
  heap: machine.bytes.slice(STACK_END, STACK_END + heapSize(machine)),
});

/** Works after a trap too. */
export function restoreSnapshot(machine: Machine, snapshot: Snapshot): void {
  machine.bytes.set(snapshot.statics, machine.statics[0]);
  machine.bytes.set(snapshot.heap, STACK_END);
  machine.resetRegisters();
  refuel(machine);
}
