/** Reads the variables of a call that is under way. No code of the program's runs for it. */
import { type Preview, RESULT } from '../../../wasm/recording.ts';
import type { Location } from '../binary/dwarf.ts';
import type { Machine } from '../sandbox/machine.ts';
import { memoryOf } from './memory.ts';
import { preview } from './preview.ts';
import type { Routine, Type, Variable } from './trace.ts';
import { valueReader } from './values.ts';

export interface Frame {
  id: number;
  routine: Routine;
  site: number;
  base: number;
  firstParameter: number;
  /** By local, the addresses that they hold. */
  places?: Record<number, number>;
  /** Set once its variables may have been destroyed: what they were, if that was wanted. */
  left?: (Preview | null)[];
}

export function frameReader(machine: Machine, open: Record<string, number>) {
  const memory = memoryOf(machine);
  const valueAt = valueReader(memory);

  function addressOf({ from, offsets: [first, ...rest] }: Location, frame: Frame): number {
    const start =
      from === 'frame' ? frame.base : from === 'zero' ? 0 : (frame.places?.[from] ?? NaN);
    // Past a null pointer there is nothing.
    return rest.reduce((at, offset) => (memory.wordAt(at) || NaN) + offset, start + first);
  }

  /** With the lengths that its arrays have in this call. */
  function measured(type: Type, frame: Frame): Type {
    if (type.kind !== 'array' || type.size > 0) return type;
    const item = measured(type.item, frame);
    const length =
      typeof type.length === 'number' ? type.length : memory.wordAt(addressOf(type.length, frame));
    return { kind: 'array', item, length, size: length * item.size };
  }

  return {
    read({ name, type, place }: Variable, frame: Frame): Preview | null {
      const address = 'from' in place ? addressOf(place, frame) : memory.lend(place);
      return Number.isNaN(address)
        ? null
        : preview(valueAt(measured(type, frame), address), name, open);
    },

    result({ routine: { result, returnsInMemory }, firstParameter }: Frame, bits: bigint) {
      const address = returnsInMemory
        ? firstParameter
        : memory.lend(new Uint8Array(BigInt64Array.of(bits).buffer));
      return result && preview(valueAt(result, address), RESULT, open);
    },
  };
}
