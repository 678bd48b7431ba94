import type { GuestLibrary } from './library.ts';

type Fields = Record<string, unknown>;
type Copies = Map<object, unknown>;

const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
const { toString } = Object.prototype;

function refuse(what: string): never {
  throw Object.assign(new Error(`${what} could not be cloned.`), { name: 'DataCloneError' });
}

function clone(value: unknown, copies: Copies): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') refuse(String(value));
  if (typeof value !== 'object' || value === null) return value;
  const known = copies.get(value);
  if (known) return known;

  const tag = Array.isArray(value) ? 'Array' : toString.call(value).slice(8, -1);
  const copy = shellOf(value, tag, copies);
  copies.set(value, copy);
  if (tag === 'Array' || tag === 'Object') copyFields(value as Fields, copy as Fields, copies);
  else if (value instanceof Set)
    for (const item of value) (copy as typeof value).add(clone(item, copies));
  else if (value instanceof Map) {
    for (const [key, item] of value)
      (copy as typeof value).set(clone(key, copies), clone(item, copies));
  }
  return copy;
}

/** Going by keys leaves an array's holes as they are. */
function copyFields(from: Fields, to: Fields, copies: Copies): void {
  const keys = Object.keys(from);
  for (let i = 0; i < keys.length; i++) {
    const value = from[keys[i]];
    to[keys[i]] = typeof value === 'number' ? value : clone(value, copies);
  }
  if (Array.isArray(from)) to.length = from.length;
}

/** The copy, but for the values that it holds. A class of the user's is not kept. */
function shellOf(value: object, tag: string, copies: Copies): object {
  if (tag === 'Array') return [];
  if (tag === 'Object') return {};
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    const View = (globalThis as Fields)[tag] as typeof DataView;
    const length = 'length' in value ? (value.length as number) : value.byteLength;
    return new View(clone(value.buffer, copies) as ArrayBuffer, value.byteOffset, length);
  }
  if (value instanceof Error) {
    const Class = ERRORS.find(({ name }) => name === value.name) ?? Error;
    return Object.assign(new Class(value.message), { stack: value.stack });
  }
  return /^(Number|String|Boolean|BigInt)$/.test(tag)
    ? Object(value.valueOf())
    : refuse(`#<${tag}>`);
}

const structuredClone = (value: unknown): unknown => clone(value, new Map());

export default { globals: { structuredClone } } satisfies GuestLibrary;
