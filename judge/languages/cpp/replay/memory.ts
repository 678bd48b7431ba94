/** A stopped program's memory. It may hold anything, so no read throws. sanitizer.cpp keeps its shadow. */
import type { Machine } from '../sandbox/machine.ts';

const NULL_PAGE = 65_536;
const POISON = { outOfScope: 0xf8, heap: 0xfa, freed: 0xfd };

/** In words of 8 bytes. No local or global array is measured past this. */
const LONGEST_SCAN = 2 ** 20;

export type Memory = ReturnType<typeof memoryOf>;

export function memoryOf({ bytes, view, heapEnd }: Machine) {
  const shadowAt = (address: number): number => bytes[heapEnd + Math.floor(address / 8)];
  const has = (address: number, size: number): boolean =>
    address >= 0 && size >= 0 && address + size <= heapEnd;
  const wordAt = (address: number): number =>
    has(address, 8)
      ? view.getUint32(address, true) + 2 ** 32 * view.getUint32(address + 4, true)
      : 0;

  return {
    view,
    has,
    wordAt,
    bytesAt: (address: number, size: number): Uint8Array => bytes.subarray(address, address + size),

    /** Whether a pointer may lead there. A variable is still shown while its call's scopes are ended. */
    isLive(address: number, size: number): boolean {
      if (address < NULL_PAGE || !has(address, size)) return false;
      const shadow = shadowAt(address);
      return !shadow || shadow === POISON.outOfScope || (shadow < 8 && address % 8 < shadow);
    },
    isFreed: (address: number): boolean => has(address, 1) && shadowAt(address) === POISON.freed,

    /** The size of the array, variable or block that begins there, or 0 if none does. */
    extentAt(address: number): number {
      if (address % 8 !== 0 || !shadowAt(address - 1)) return 0;
      if (shadowAt(address - 1) === POISON.heap) return wordAt(address - 8);
      let words = 0;
      while (words < LONGEST_SCAN && shadowAt(address + 8 * words) === 0) words++;
      const last = shadowAt(address + 8 * words);
      return last ? 8 * words + (last < 8 ? last : 0) : 0;
    },

    /** Gives an address to a value that has none, in the page that no checked program may use. */
    lend(value: Uint8Array): number {
      bytes.set(value.subarray(0, NULL_PAGE / 2), NULL_PAGE / 2);
      return NULL_PAGE / 2;
    },
  };
}
