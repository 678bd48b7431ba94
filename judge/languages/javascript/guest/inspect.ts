/** Values come from another realm, so `instanceof` and their own methods are of no use here. */
import { itemsOf } from './items.ts';

const MAX_DEPTH = 6;
const MAX_ITEMS = 1000;
const LINE_WIDTH = 80;

export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

export const isError = (value: unknown): value is Error => tagOf(value) === 'Error';

export const isTypedArray = (value: unknown): value is ArrayLike<unknown> =>
  ArrayBuffer.isView(value) && tagOf(value) !== 'DataView';

function showPrimitive(value: unknown, room: number): string {
  switch (typeof value) {
    case 'string':
      if (value.length <= Math.max(room, 40)) return JSON.stringify(value);
      return `${JSON.stringify(value.slice(0, Math.max(room, 40)))}… (${value.length} characters)`;
    case 'bigint':
      return `${value}n`;
    case 'function':
      return `[Function: ${value.name || 'anonymous'}]`;
    default:
      return Object.is(value, -0) ? '-0' : String(value);
  }
}

/** Objects that are shown as one word or phrase, with no fields. */
function showOpaque(value: object, tag: string): string | undefined {
  if (isError(value)) return `${value.name}: ${value.message}`;
  if (tag === 'RegExp') return RegExp.prototype.toString.call(value);
  if (tag === 'Date') return Date.prototype.toJSON.call(value) ?? 'Invalid Date';
  if (tag === 'Number' || tag === 'String' || tag === 'Boolean') return `[${tag}: ${value}]`;
  if (tag === 'Promise' || tag === 'Generator' || tag.startsWith('Weak')) return `${tag} {…}`;
}

/** Short lists stay on one line. Long lists of lists, such as grids, get a line an item. */
function bracket(open: string, parts: string[], close: string, nested: boolean): string {
  const line = parts.join(', ');
  if (nested && line.length > LINE_WIDTH) {
    return `${open}\n  ${parts.join(',\n').replaceAll('\n', '\n  ')}\n${close}`;
  }
  return close === ']' || !line ? open + line + close : `${open} ${line} ${close}`;
}

/** A readable form of any value, in about `limit` characters at most. It calls no getter. */
export function inspect(root: unknown, limit = 100_000): string {
  const parents: object[] = [];
  let room = limit;
  let objectsShown = 0;

  function show(value: unknown): string {
    if (typeof value !== 'object' || value === null) {
      const text = showPrimitive(value, room);
      room -= text.length + 2;
      return text;
    }
    room -= 4;
    if (parents.includes(value)) return '[Circular]';
    const tag = tagOf(value);
    const opaque = showOpaque(value, tag);
    if (opaque) return opaque;
    if (parents.length > MAX_DEPTH) return `[${tag}]`;

    parents.push(value);
    objectsShown++;
    const text = showContainer(value, tag);
    parents.pop();
    return text;
  }

  function list(open: string, close: string, size: number, item: (i: number) => string): string {
    const before = objectsShown;
    const parts: string[] = [];
    while (parts.length < Math.min(size, MAX_ITEMS) && room > 0) parts.push(item(parts.length));
    if (parts.length < size) parts.push(`… ${size - parts.length} more`);
    return bracket(open, parts, close, objectsShown > before);
  }

  function showContainer(value: object, tag: string): string {
    if (Array.isArray(value) || isTypedArray(value)) {
      const open = tag === 'Array' ? '[' : `${tag}(${value.length}) [`;
      return list(open, ']', value.length, (i) => (i in value ? show(value[i]) : '<empty>'));
    }
    if (tag === 'Map' || tag === 'Set') {
      const { size } = value as Set<unknown>;
      const entries = (tag === 'Map' ? Map : Set).prototype.entries.call(value);
      return list(`${tag}(${size}) {`, '}', size, () => {
        const [key, item] = entries.next().value!;
        return tag === 'Map' ? `${show(key)} => ${show(item)}` : show(item);
      });
    }
    const name = tag === 'Object' ? Object.getPrototypeOf(value)?.constructor?.name : tag;
    const items = itemsOf(value);
    if (items) return list(`${name}(${items.length}) [`, ']', items.length, (i) => show(items[i]));
    const keys = Object.keys(value);
    return list(name && name !== 'Object' ? `${name} {` : '{', '}', keys.length, (i) => {
      const field = Object.getOwnPropertyDescriptor(value, keys[i])!;
      const key = /^[\w$]{1,80}$/.test(keys[i]) ? keys[i] : show(keys[i]);
      return `${key}: ${'value' in field ? show(field.value) : '[Getter]'}`;
    });
  }

  return show(root);
}
