/** A value in a line of text, and in the few characters that stand for it in a drawing. */
import { showByte } from './scalars.ts';
import type { Field, Type } from './trace.ts';
import { leadsTo } from './types.ts';
import { type Collection, type Entry, firstOf, type Value } from './values.ts';

const CELL = { length: 16, parts: 4, depth: 2 };
const LEAST_TEXT = 40;

const LABELS = [/^(val|value|data)_?$/i, /^(key|id|v|x|num)_?$/i];

const BRACKETS = {
  list: '[]',
  queue: '[]',
  heap: '[]',
  set: '{}',
  map: '{}',
  tuple: '()',
  object: '{}',
};

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const isPlain = ({ kind }: Value): boolean => kind === 'atom' || kind === 'text';

/** The fields by which a struct points straight to another of its kind. */
export const linksOf = (type: Type): Field[] =>
  type.kind === 'struct'
    ? type.fields.filter((field) => field.type.kind === 'pointer' && field.type.item === type)
    : [];

export const fieldOf = (owner: Collection, name: string): Value | undefined =>
  firstOf(owner, owner.size).find(([key]) => key === name)?.[1];

/** What a node of a list, a tree or a graph goes by. Nothing for any other value. */
export function labelOf(value: Value): string | undefined {
  if (value.kind !== 'collection' || value.type.kind !== 'struct') return undefined;
  const { type } = value;
  const own = type.fields.filter((field) => !leadsTo(field.type, type));
  const isGraphs = type.fields.some(({ name }) => name === 'neighbors');
  if (linksOf(type).length === 0 && !isGraphs) return undefined;
  const [label] = [
    ...LABELS.flatMap((names) => own.filter(({ name }) => names.test(name))),
    ...own,
  ];
  const held = label && fieldOf(value, label.name);
  return held && isPlain(held) ? cellOf(held) : '…';
}

function quoted(bytes: Uint8Array, length: number): string {
  const text = decoder
    .decode(bytes.subarray(0, length))
    .replace(/["\\]/g, '\\$&')
    .replace(/\p{Cc}/gu, (one) => showByte(one.charCodeAt(0)));
  return `"${text}"${bytes.length > length ? '…' : ''}`;
}

function bracketed({ form, type }: Collection, parts: string[]): string {
  const [open, close] = BRACKETS[form];
  return `${type.kind === 'struct' && type.name ? `${type.name} ` : ''}${open}${parts.join(', ')}${close}`;
}

function entryOf({ form }: Collection, [key, item]: Entry, show: (value: Value) => string): string {
  const label = typeof key === 'object' ? `${show(key)}: ` : form === 'object' ? `${key}: ` : '';
  return label + show(item);
}

/** A number is never cut, since a part of one reads as another. A node goes by its value. */
export function cellOf(value: Value, depth = 0): string {
  if (value.kind === 'atom') return value.cell ?? value.text;
  if (value.kind === 'text') return quoted(value.bytes, CELL.length);
  if (value.kind === 'pointer') return `→ ${cellOf(value.target, depth)}`;
  const label = labelOf(value);
  if (label) return `node ${label}`;
  const parts = firstOf(value, depth < CELL.depth ? CELL.parts : 0).map((entry) =>
    entryOf(value, entry, (part) => cellOf(part, depth + 1)),
  );
  return bracketed(value, value.size > parts.length ? [...parts, '…'] : parts);
}

/** In about `room` characters at most. */
export function textOf(root: Value, room: number): string {
  function spent(text: string): string {
    room -= text.length + 2;
    return text;
  }

  function show(value: Value): string {
    if (value.kind === 'atom')
      return spent(value === root || value.cell !== '?' ? value.text : '?');
    if (value.kind === 'text') return spent(quoted(value.bytes, Math.max(room, LEAST_TEXT)));
    if (value.kind === 'pointer') return `→ ${show(value.target)}`;
    if (labelOf(value)) return spent(cellOf(value));
    room -= 4;
    const parts: string[] = [];
    for (const entry of value.entries()) {
      if (room <= 0) break;
      if (value.form === 'object') room -= `${entry[0]}`.length;
      parts.push(entryOf(value, entry, show));
    }
    const more = value.size - parts.length;
    return bracketed(value, more > 0 ? [...parts, `… ${more} more`] : parts);
  }

  return show(root);
}
