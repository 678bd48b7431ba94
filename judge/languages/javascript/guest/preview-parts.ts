import { isList } from './fingerprint.ts';
import { inspect, tagOf } from './inspect.ts';
import { itemsOf } from './items.ts';

const CELL_LENGTH = 12;
const CELL_PARTS = 4;
const LINKS = ['next', 'left', 'right', 'children', 'neighbors'];

export const isPrimitive = (value: unknown): boolean => Object(value) !== value;

/** It calls no getter. */
export const fieldOf = (owner: unknown, name: string): unknown =>
  isPrimitive(owner) ? undefined : Object.getOwnPropertyDescriptor(owner, name)?.value;

export const isNode = (value: unknown): value is object =>
  !isPrimitive(value) &&
  Object.hasOwn(value as object, 'val') &&
  LINKS.some((name) => Object.hasOwn(value as object, name));

const labelOf = (key: unknown): string => (isNode(key) ? cellOf(key) : inspect(key, 30));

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
      items.push([tag === 'Map' ? labelOf(key) : `${items.length}`, item]);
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

/** A number is never cut, since a part of one reads as another. A node goes by its value. */
export function cellOf(value: unknown, depth = 0): string {
  if (typeof value === 'string')
    return JSON.stringify(value.slice(0, CELL_LENGTH)) + (value.length > CELL_LENGTH ? '…' : '');
  if (typeof value !== 'object' || value === null)
    return (depth > 0 && value === undefined) || !CELL_WORDS.has(value)
      ? inspect(value)
      : CELL_WORDS.get(value)!;
  if (isNode(value)) {
    const val = fieldOf(value, 'val');
    return `node ${isPrimitive(val) ? cellOf(val, 1) : '…'}`;
  }
  const isSequence = isList(value) || itemsOf(value) !== undefined;
  const [size, items] = contents(value, depth < 2 ? CELL_PARTS : 0);
  const hasKeys = !isSequence && tagOf(value) !== 'Set';
  const parts = items.map(([key, item]) => (hasKeys ? `${key}: ` : '') + cellOf(item, depth + 1));
  const text = (size > parts.length ? [...parts, '…'] : parts).join(', ');
  return isSequence ? `[${text}]` : `{${text}}`;
}
