/** A module as the linker wrote it. */
import { readBytes, type Reader, readList, readName, readUnsigned } from './bytes.ts';
import { UnknownInstruction } from './opcodes.ts';

// prettier-ignore
export const SECTION = {
  custom: 0, type: 1, import: 2, function: 3, table: 4, global: 6, export: 7, element: 9, code: 10,
  data: 11, tag: 13,
};

export const KIND = { function: 0, memory: 2, global: 3, tag: 4 };

export interface FunctionType {
  params: number[];
  results: number[];
}

export interface Body {
  type: number;
  /** Runs of locals, after the parameters. */
  locals: [count: number, type: number][];
  code: Uint8Array;
  /** Where `code` lies in its section, which is what DWARF calls its address. */
  address: number;
}

export interface Module {
  types: FunctionType[];
  imports: { name: string; type: number }[];
  bodies: Body[];
  globals: { type: number; isMutable: boolean; value: number; bytes: Uint8Array }[];
  exports: { name: string; kind: number; index: number }[];
  /** The functions whose address is taken, from the table's second place on. */
  table: number[];
  data: { address: number; bytes: Uint8Array }[];
  /** The type of each tag that it imports. */
  tags: number[];
  custom: Record<string, Uint8Array>;
}

const readByte = (reader: Reader): number => reader.bytes[reader.at++];

/** An opcode, a number that is not negative, and an end. */
function readConstant(reader: Reader): number {
  reader.at++;
  const value = readUnsigned(reader);
  reader.at++;
  return value;
}

function expectZero(reader: Reader): void {
  if (readByte(reader) !== 0) throw new UnknownInstruction();
}

export function readModule(bytes: Uint8Array): Module {
  const sections: Record<number, Uint8Array> = {};
  const custom: Module['custom'] = {};
  for (const reader = { bytes, at: 8 }; reader.at < bytes.length;) {
    const [id, section] = [readByte(reader), { bytes: readBytes(reader), at: 0 }];
    if (id === SECTION.custom) custom[readName(section)] = section.bytes.subarray(section.at);
    else sections[id] = section.bytes;
  }
  const items = <T>(id: number, readItem: (reader: Reader) => T): T[] =>
    sections[id] ? readList({ bytes: sections[id], at: 0 }, readItem) : [];
  const imports = items(SECTION.import, (reader) => {
    const [, name, kind] = [readName(reader), readName(reader), readByte(reader)];
    if (kind !== KIND.function) expectZero(reader);
    return { name, kind, type: readUnsigned(reader) };
  });
  const declared = items(SECTION.function, readUnsigned).values();

  return {
    types: items(SECTION.type, (reader) => {
      reader.at++;
      return { params: readList(reader, readByte), results: readList(reader, readByte) };
    }),
    imports: imports.filter(({ kind }) => kind === KIND.function),
    bodies: items(SECTION.code, (reader) => {
      const body = { bytes: readBytes(reader), at: 0 };
      const locals = readList(body, (): [number, number] => [readUnsigned(body), readByte(body)]);
      const code = body.bytes.subarray(body.at);
      return { type: declared.next().value!, locals, code, address: reader.at - code.length };
    }),
    globals: items(SECTION.global, (reader) => {
      const start = reader.at;
      const [type, isMutable, value] = [readByte(reader), !!readByte(reader), readConstant(reader)];
      return { type, isMutable, value, bytes: reader.bytes.subarray(start, reader.at) };
    }),
    exports: items(SECTION.export, (reader) => ({
      name: readName(reader),
      kind: readByte(reader),
      index: readUnsigned(reader),
    })),
    table: items(SECTION.element, (reader) => {
      // The longer form names its table before the offset, and the kind of its items after.
      const isLonger = readByte(reader) === 2;
      if (isLonger) readUnsigned(reader);
      readConstant(reader);
      if (isLonger) reader.at++;
      return readList(reader, readUnsigned);
    }).flat(),
    data: items(SECTION.data, (reader) => {
      expectZero(reader);
      return { address: readConstant(reader), bytes: readBytes(reader) };
    }),
    tags: imports.filter(({ kind }) => kind === KIND.tag).map(({ type }) => type),
    custom,
  };
}

/** The types of what a module exports, by name. */
export const signaturesOf = ({
  exports,
  imports,
  bodies,
  types,
}: Module): Record<string, FunctionType> =>
  Object.fromEntries(
    exports
      .filter(({ kind }) => kind === KIND.function)
      .map(({ name, index }) => [name, types[bodies[index - imports.length].type]]),
  );
