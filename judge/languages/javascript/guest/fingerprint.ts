import { PRIVATE_FIELDS } from '../../../wasm/recording.ts';
import { isTypedArray, tagOf } from './inspect.ts';
import { itemsOf } from './items.ts';

/** Every variable is walked at every step that is looked at, so the walk has to end early. */
const MOST_VALUES = 5000;
const MOST_CHARACTERS = 100_000;

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || isTypedArray(value);

/** For an object with private fields, a stand-in of the same class that has them in the open. */
export function unveiled(value: unknown): unknown {
  const read = (value as Record<symbol, () => object> | null | undefined)?.[
    Symbol.for(PRIVATE_FIELDS)
  ];
  if (!read) return value;
  const fields = {
    ...Object.getOwnPropertyDescriptors(value),
    ...Object.getOwnPropertyDescriptors(read.call(value)),
  };
  return Object.create(Object.getPrototypeOf(value), fields);
}

/** The keys and values that an object holds. It may stop once there are more than `room`. */
function partsOf(value: object, room: number): ArrayLike<unknown> {
  const list = isList(value) ? value : itemsOf(value);
  if (list) return list;
  const parts: unknown[] = [];
  const tag = tagOf(value);
  if (tag === 'Set') {
    for (const item of Set.prototype.values.call(value)) if (parts.push(item) > room) break;
  } else if (tag === 'Map') {
    for (const entry of Map.prototype.entries.call(value))
      if (parts.push(entry[0], entry[1]) > room) break;
  } else {
    const fields = unveiled(value) as object;
    for (const key of Object.keys(fields))
      if (parts.push(key, Object.getOwnPropertyDescriptor(fields, key)!.value) > room) break;
  }
  return parts;
}

/** A text that changes whenever the value does, at any depth, unless it is `partial`. */
export function fingerprint(root: unknown): { text: string; partial: boolean } {
  const words: unknown[] = [];
  // A map visits the keys that are added during the loop, so it is the queue as well.
  const numbers = new Map<object, number>([[[root], 0]]);
  let partial = false;
  for (const object of numbers.keys()) {
    const room = MOST_VALUES - words.length;
    const parts = partsOf(object, room);
    const count = Math.min(parts.length, room);
    for (let i = 0; i < count; i++) {
      const part = parts[i];
      if (typeof part === 'number') words.push(part);
      else if (typeof part === 'string') {
        if (part.length <= MOST_CHARACTERS) words.push('"' + part);
        else partial = true;
      } else if (typeof part === 'object' && part !== null) {
        if (!numbers.has(part)) numbers.set(part, numbers.size);
        words.push(`#${numbers.get(part)}`);
      } else words.push(typeof part === 'function' ? 'function' : String(part));
    }
    if (count < parts.length) return { text: words.join('\n'), partial: true };
    words.push(';');
  }
  return { text: words.join('\n'), partial };
}
