/** Reads DWARF 4's tree of functions, variables and types, for a target with 64-bit addresses. */
import { readBytes, type Reader, readSigned, readText, readUnsigned } from './bytes.ts';

// prettier-ignore
export const TAG = {
  array: 0x01, class: 0x02, enumeration: 0x04, parameter: 0x05, block: 0x0b, member: 0x0d, pointer: 0x0f,
  reference: 0x10, unit: 0x11, structure: 0x13, subroutine: 0x15, typedef: 0x16, union: 0x17, base: 0x1c,
  subrange: 0x21, primitive: 0x24, const: 0x26, enumerator: 0x28, function: 0x2e, typeArgument: 0x2f,
  valueArgument: 0x30, variable: 0x34, volatile: 0x35, restrict: 0x37, namespace: 0x39,
  rvalueReference: 0x42, argumentPack: 0x4107,
};

/** The attributes that are kept. */
export interface Entry {
  tag: number;
  parent?: Entry;
  children: Entry[];
  name?: string;
  file?: number;
  line?: number;
  type?: Entry;
  /** The declaration of which this is the definition. */
  declaration?: Entry;
  isArtificial?: true;
  isDeclaration?: true;
  size?: number;
  alignment?: number;
  encoding?: number;
  /** Of a member. A virtual base has an expression. */
  offset?: number | Uint8Array;
  bitOffset?: number;
  bitSize?: number;
  /** An array's length, or the variable that holds it. */
  count?: number | Entry;
  constant?: bigint | Uint8Array;
  /** An expression, or the place of a list of them in `.debug_loc`. */
  location?: Uint8Array | number;
  frameBase?: Uint8Array;
  address?: number;
  length?: number;
  /** A place in `.debug_ranges`. */
  ranges?: number;
}

// prettier-ignore
const ATTRIBUTES: Record<number, keyof Entry> = {
  0x02: 'location', 0x03: 'name', 0x0b: 'size', 0x0d: 'bitSize', 0x11: 'address', 0x12: 'length',
  0x1c: 'constant', 0x31: 'declaration', 0x34: 'isArtificial', 0x37: 'count', 0x38: 'offset', 0x3a: 'file',
  0x3b: 'line', 0x3c: 'isDeclaration', 0x3e: 'encoding', 0x40: 'frameBase', 0x47: 'declaration',
  0x49: 'type', 0x55: 'ranges', 0x6b: 'bitOffset', 0x88: 'alignment',
};

const [SIGNED, UNSIGNED, REFERENCE] = [0x0d, 0x0f, 0x13];

function readFixed(reader: Reader, size: number): number {
  let value = 0;
  for (let byte = size - 1; byte >= 0; byte--) value = value * 256 + reader.bytes[reader.at + byte];
  reader.at += size;
  return value;
}

const fixed = (size: number) => (reader: Reader) => readFixed(reader, size);

/** By form, but for the text that lies in `.debug_str`. */
const FORMS: Record<number, (reader: Reader) => unknown> = {
  0x01: fixed(8),
  0x05: fixed(2),
  0x06: fixed(4),
  0x07: fixed(8),
  0x08: readText,
  0x09: readBytes,
  0x0a: (reader) => readBytes(reader, readFixed(reader, 1)),
  0x0b: fixed(1),
  0x0c: fixed(1),
  [SIGNED]: readSigned,
  0x0e: fixed(4),
  [UNSIGNED]: readUnsigned,
  [REFERENCE]: fixed(4),
  0x17: fixed(4),
  0x18: readBytes,
  0x19: () => true,
};

/** Exact at any width. */
function readConstant(reader: Reader, form: number): unknown {
  const start = reader.at;
  const value = FORMS[form](reader);
  if (typeof value !== 'number') return value;
  const bytes = reader.bytes.subarray(start, reader.at);
  const bits = form === SIGNED || form === UNSIGNED ? 7 : 8;
  const whole = bytes.reduceRight(
    (all, byte) => (all << BigInt(bits)) + BigInt(byte % 2 ** bits),
    0n,
  );
  return form === SIGNED ? BigInt.asIntN(bits * bytes.length, whole) : whole;
}

function abbreviationsIn(bytes: Uint8Array) {
  const all: { tag: number; hasChildren: boolean; fields: [keyof Entry, number][] }[] = [];
  for (let reader = { bytes, at: 0 }, code; (code = readUnsigned(reader));) {
    all[code] = { tag: readUnsigned(reader), hasChildren: !!bytes[reader.at++], fields: [] };
    for (let attribute; (attribute = readUnsigned(reader));)
      all[code].fields.push([ATTRIBUTES[attribute], readUnsigned(reader)]);
    reader.at++;
  }
  return all;
}

/** In the order of the tree. Only the user's source is compiled with them, so there is one unit. */
export function entriesOf(sections: Record<string, Uint8Array>): Entry[] {
  const abbreviations = abbreviationsIn(sections['.debug_abbrev']);
  const reader = { bytes: sections['.debug_info'], at: 11 };
  const entries = new Map<number, Entry>();
  const references: [Entry, keyof Entry, number][] = [];
  for (let parent: Entry | undefined; reader.at < reader.bytes.length;) {
    const [start, abbreviation] = [reader.at, abbreviations[readUnsigned(reader)]];
    if (!abbreviation) {
      parent = parent?.parent;
      continue;
    }
    const entry: Entry = { tag: abbreviation.tag, parent, children: [] };
    for (const [key, form] of abbreviation.fields) {
      const value = key === 'constant' ? readConstant(reader, form) : FORMS[form](reader);
      if (key && form === REFERENCE) references.push([entry, key, value as number]);
      else if (key === 'name' && typeof value === 'number')
        entry.name = readText({ bytes: sections['.debug_str'], at: value });
      else if (key) entry[key] = value as never;
    }
    entries.set(start, entry);
    parent?.children.push(entry);
    if (abbreviation.hasChildren) parent = entry;
  }
  for (const [entry, key, place] of references) entry[key] = entries.get(place) as never;
  return [...entries.values()];
}

/** An address: a start and the first offset, and then for each other, the pointer there and that offset. */
export interface Location {
  /** A number is a local of WebAssembly's, as for an array of run-time length. */
  from: 'frame' | 'zero' | number;
  offsets: number[];
}

const STEP = { address: 0x03, follow: 0x06, plus: 0x22, add: 0x23, frame: 0x91, wasm: 0xed };
const IN_LOCAL = 0;

/** In a list of ranges, this start says that the end is the base of those that follow. */
const NEW_BASE = 2 ** 64;

/** Nothing for a variable that was left out, or that lies where only optimised code would put it. */
export function locationOf(
  { location }: Entry,
  sections: Record<string, Uint8Array>,
): Location | undefined {
  if (location === undefined) return undefined;
  const reader = { bytes: location as Uint8Array, at: 0 };
  if (typeof location === 'number') {
    // Unoptimised, it has one place for all its life.
    const list = { bytes: sections['.debug_loc'], at: location };
    while (readFixed(list, 8) === NEW_BASE) list.at += 8;
    list.at += 8;
    reader.bytes = readBytes(list, readFixed(list, 2));
  }
  const found: Location = { from: 'zero', offsets: [0] };
  const add = (offset: number) => found.offsets.push(found.offsets.pop()! + offset);
  while (reader.at < reader.bytes.length) {
    const step = reader.bytes[reader.at++];
    if (step === STEP.frame) found.from = 'frame';
    if (step === STEP.frame) add(readSigned(reader));
    else if (step === STEP.address) add(readFixed(reader, 8));
    else if (step === STEP.add) add(readUnsigned(reader));
    else if (step === STEP.follow) found.offsets.push(0);
    else if (step === STEP.wasm && reader.bytes[reader.at] === IN_LOCAL)
      found.from = (reader.at++, readUnsigned(reader));
    // Static data is counted from a global, which is zero here.
    else if (step === STEP.wasm && reader.bytes[reader.at + 5] === STEP.address) reader.at += 5;
    else if (step !== STEP.plus) return undefined;
  }
  // The linker gives what it drops an address past any real one.
  return found.offsets[0] < 2 ** 31 ? found : undefined;
}

/** The local that holds a function's frame, if it has one. */
export const frameLocalOf = ({ frameBase }: Entry): number | undefined =>
  frameBase?.[1] === IN_LOCAL ? readUnsigned({ bytes: frameBase, at: 2 }) : undefined;

/** The code of a function or a block. No range includes its end. */
export function rangesOf(entry: Entry, sections: Record<string, Uint8Array>): [number, number][] {
  const { address = 0, length = 0, ranges } = entry;
  if (ranges === undefined) return [[address, address + length]];
  const found: [number, number][] = [];
  for (let reader = { bytes: sections['.debug_ranges'], at: ranges }, base = 0; ;) {
    const [low, high] = [readFixed(reader, 8), readFixed(reader, 8)];
    if (!low && !high) return found;
    if (low === NEW_BASE) base = high;
    else found.push([base + low, base + high]);
  }
}
