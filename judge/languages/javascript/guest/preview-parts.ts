import { isList } from './fingerprint.ts';
import { inspect, tagOf } from './inspect.ts';
import { itemsOf } from './items.ts';

const CELL_LENGTH = 12;

export const isPrimitive = (value: unknown): boolean => Object(value) !== value;

/** The size of a value, and its first `count` items with their labels. */
export function contents(value: object, count: number): [size: number, items: [string, unknown][]] {
  const items: [string, unknown][] = [];
  const list = isList(value) ? value : itemsOf(value);
  if (list) {
    for (let i = 0; i < Math.min(count, list.length); i++) items.push([`${i}`, list[i]]);
    return [list.length, items];
  }
  const tag = tagOf(value);
  if (tag === 'Map' || tag === 'Set') {
    for (const [key, item] of (tag === 'Map' ? Map : Set).prototype.entries.call(value)) {
      if (items.length === count) break;
      items.push([tag === 'Map' ? inspect(key, 30) : `${items.length}`, item]);
    }
    return [(value as Set<unknown>).size, items];
  }
  const keys = Object.keys(value);
  for (const key of keys.slice(0, count))
    items.push([key, Object.getOwnPropertyDescriptor(value, key)!.value]);
  return [keys.length, items];
}

const CELL_WORDS = new Map<unknown, string>([
  [true, 'T'],
  [false, 'F'],
  [Infinity, '∞'],
  [-Infinity, '-∞'],
  [undefined, ''],
  [null, '∅'],
]);

/** A number is never cut, since a part of one reads as another. */
export function cellOf(value: unknown): string {
  if (typeof value !== 'string') return CELL_WORDS.get(value) ?? inspect(value);
  return JSON.stringify(value.slice(0, CELL_LENGTH)) + (value.length > CELL_LENGTH ? '…' : '');
}
