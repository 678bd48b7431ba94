/** What lies at an address. Items are read only as they are asked for, so a cycle or a vast size does no harm. */
import { FILL } from '../binary/body.ts';
import { counting, inRow, type Items, WALKS } from './containers.ts';
import type { Memory } from './memory.ts';
import { type Atom, atom, isPrintable, isUnset, scalarOf, UNSET } from './scalars.ts';
import type { Form, Type, TypeOf } from './trace.ts';
import { isLinked } from './types.ts';

/** An item, under its index, its field's name, or a map's key. */
export type Entry = [key: number | string | Value, item: Value];

export interface Collection {
  kind: 'collection';
  form: Form | 'tuple' | 'object';
  type: Type;
  address: number;
  size: number;
  entries(): Iterable<Entry>;
  /** All of it, where that is plain values side by side. */
  bytes?: Uint8Array;
}

export type Value =
  | Atom
  | Collection
  | { kind: 'text'; bytes: Uint8Array }
  /** An iterator, or a pointer to one value. */
  | { kind: 'pointer'; address: number; target: Value };

const NULL = atom('nullptr', '∅');
const INVALID = atom('<invalid>', '?');
const FREED = atom('<freed>', 'freed');
const END = atom('end');

const STRING = { lastByte: 23, isLong: 0x80 };
const LONGEST_C_STRING = 1_000_000;

const SCALARS = ['integer', 'bool', 'char', 'float'];

const isFlat = (type: Type): boolean =>
  SCALARS.includes(type.kind) ||
  (type.kind === 'array' && isFlat(type.item)) ||
  ('fields' in type && type.fields.every((field) => isFlat(field.type)));

export function firstOf({ entries }: Collection, count: number): Entry[] {
  const first: Entry[] = [];
  if (count > 0) for (const entry of entries()) if (first.push(entry) >= count) break;
  return first;
}

export function valueReader(memory: Memory): (type: Type, address: number) => Value {
  const { wordAt, bytesAt, isLive } = memory;
  const lost = (address: number) => (memory.isFreed(address) ? FREED : INVALID);
  const liveAt = (type: Type, address: number): Value =>
    isLive(address, type.size) ? valueAt(type, address) : lost(address);
  const textAt = (address: number, size: number): Value =>
    size === 0 || isLive(address, size)
      ? { kind: 'text', bytes: bytesAt(address, size) }
      : lost(address);

  function itemsAt(type: Type & { item: Type }, address: number, form: Form, items: Items): Value {
    const { size, start, addresses } = items;
    const { item } = type;
    if (!Number.isInteger(size) || !memory.has(start ?? 0, size * item.size)) return INVALID;
    function* entries(): Generator<Entry> {
      let index = 0;
      for (const at of addresses()) {
        const value = valueAt(item, at);
        const isPair = form === 'map' && value.kind === 'collection';
        yield isPair ? (firstOf(value, 2).map(([, part]) => part) as Entry) : [index++, value];
      }
    }
    const bytes =
      start !== undefined && isFlat(item) ? bytesAt(start, size * item.size) : undefined;
    return { kind: 'collection', form, type, address, size, entries, bytes };
  }

  /** An array of characters is text as far as its last, unless it is seen to hold numbers. */
  function arrayAt(type: Type & { item: Type }, address: number, length: number): Value {
    if (type.item.kind === 'char') {
      const bytes = bytesAt(address, length);
      const text = bytes.subarray(0, bytes.findLastIndex((byte) => byte && byte !== FILL) + 1);
      if (text.every((byte) => isPrintable(byte) || byte === 0 || byte === 10 || byte > 127))
        return { kind: 'text', bytes: text };
    }
    return itemsAt(type, address, 'list', inRow(address, length, type.item.size));
  }

  function bitsAt(type: Type, address: number, size: number, words: [string, string][]): Value {
    const length = Math.ceil(size / 8);
    if (size > 0 && !memory.has(address, length)) return INVALID;
    const bytes = bytesAt(address, length);
    const entries = () =>
      counting(size, (at): Entry => [at, atom(...words[(bytes[at >> 3] >> (at % 8)) & 1])]);
    return { kind: 'collection', form: 'list', type, address, size, entries, bytes };
  }

  function pointerAt(type: Type & { item: Type }, address: number): Value {
    const [{ item }, to] = [type, wordAt(address)];
    if (isUnset(bytesAt(address, 8))) return UNSET;
    if (to === 0) return NULL;
    if (!isLive(to, item.size)) return lost(to);
    if (item.size === 0 || item.kind === 'code') return atom(`<0x${to.toString(16)}>`);
    // A node may be the first of a pool, and an object with virtual functions a part of a larger one.
    const count =
      item.kind === 'struct' && (item.isVirtual || isLinked(item))
        ? 1
        : memory.extentAt(to) / item.size;
    if (count > 1 && Number.isInteger(count) && memory.has(to, count * item.size))
      return arrayAt(type, to, count);
    if (item.kind === 'char')
      return textAt(to, Math.max(1, bytesAt(to, LONGEST_C_STRING).indexOf(0)));
    const target = valueAt(item, to);
    return item.kind === 'struct' ? target : { kind: 'pointer', address: to, target };
  }

  function iteratorAt({ item, inNode }: TypeOf<'iterator'>, address: number): Value {
    const to = wordAt(address);
    if (memory.isFreed(to)) return FREED;
    // A container's end lies in the container itself, and so is no block of a node's size.
    const extent = isLive(to, 1) ? memory.extentAt(to) - (inNode ?? 0) - item.size : -Infinity;
    if (inNode ? extent < 0 || extent >= 16 : extent === -Infinity) return END;
    return { kind: 'pointer', address: to, target: valueAt(item, to + (inNode ?? 0)) };
  }

  function containerAt(type: TypeOf<'container'>, address: number): Value {
    if (type.layout === 'bits')
      return bitsAt(type, wordAt(address), wordAt(address + 8), [
        ['false', 'F'],
        ['true', 'T'],
      ]);
    const items = WALKS[type.layout](memory, address, type);
    const isLost = items.size > 0 && items.start !== undefined && !isLive(items.start, 1);
    return isLost ? lost(items.start!) : itemsAt(type, address, type.form, items);
  }

  function valueAt(type: Type, address: number): Value {
    if (!memory.has(address, type.size)) return INVALID;
    switch (type.kind) {
      case 'code':
        return atom('<function>');
      case 'opaque':
        return atom(`<${type.name}>`);
      case 'reference':
        return liveAt(type.item, wordAt(address));
      case 'pointer':
        return pointerAt(type, address);
      case 'iterator':
        return iteratorAt(type, address);
      case 'optional':
        return bytesAt(address + type.item.size, 1)[0]
          ? valueAt(type.item, address)
          : atom('nullopt', '∅');
      case 'string': {
        const [last] = bytesAt(address + STRING.lastByte, 1);
        if (last & STRING.isLong) return textAt(wordAt(address), wordAt(address + 8));
        return last < STRING.lastByte ? { kind: 'text', bytes: bytesAt(address, last) } : INVALID;
      }
      case 'string-view':
        return textAt(wordAt(address), wordAt(address + 8));
      case 'array':
        return typeof type.length === 'number' ? arrayAt(type, address, type.length) : INVALID;
      case 'bitset':
        return bitsAt(type, address, type.length, [
          ['0', '0'],
          ['1', '1'],
        ]);
      case 'container':
        return containerAt(type, address);
      case 'tuple':
      case 'struct': {
        const { kind, fields } = type;
        const entries = () =>
          counting(fields.length, (at): Entry => [
            fields[at].name,
            valueAt(fields[at].type, address + fields[at].offset),
          ]);
        const form = kind === 'tuple' ? kind : 'object';
        return { kind: 'collection', form, type, address, size: fields.length, entries };
      }
      default:
        return scalarOf(type, bytesAt(address, type.size));
    }
  }

  return valueAt;
}
