/** The part of WebAssembly's instruction set that Clang uses here, and what each instruction costs. */
import { type Reader, readUnsigned, signed, unsigned } from './bytes.ts';

export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, none: 0x40 };

// prettier-ignore
export const OP = {
  unreachable: 0x00, block: 0x02, loop: 0x03, if: 0x04, else: 0x05, try: 0x06, catch: 0x07, throw: 0x08,
  rethrow: 0x09, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e, return: 0x0f, call: 0x10,
  callIndirect: 0x11, delegate: 0x18, catchAll: 0x19, drop: 0x1a, select: 0x1b, localGet: 0x20,
  localSet: 0x21, localTee: 0x22, globalGet: 0x23, globalSet: 0x24, load32: 0x28, load64: 0x29,
  lastLoad: 0x35, lastStore: 0x3e, const32: 0x41, const64: 0x42, constF32: 0x43, constF64: 0x44,
  eq32: 0x46, atLeast32: 0x4e, eq64: 0x51, less64: 0x53, add32: 0x6a, sub32: 0x6b, add64: 0x7c,
  sub64: 0x7d, shiftRight64: 0x88, wrap: 0xa7, extendUnsigned: 0xad, toF64: 0xb9, bitsOfF32: 0xbc,
  bitsOfF64: 0xbd, lastNumeric: 0xc4, prefix: 0xfc,
};

/** They follow the prefix. */
export const BULK = { lastConversion: 7, copy: 10, fill: 11 };

export const isLoad = (op: number): boolean => op >= OP.load32 && op <= OP.lastLoad;
export const isStore = (op: number): boolean => op > OP.lastLoad && op <= OP.lastStore;

export const isDivision = (op: number): boolean =>
  (op >= 0x6d && op <= 0x70) || (op >= 0x7f && op <= 0x82);

/** By opcode, from the first store on. */
const STORED = ['i32', 'i64', 'f32', 'f64', 'i32', 'i32', 'i64', 'i64', 'i64'] as const;

export const typeStoredBy = (op: number): number => TYPE[STORED[op - OP.lastLoad - 1]];

/** Gas is about one for each instruction of the processor, and more for its slow ones. */
export function gasOf(op: number): number {
  if (op === OP.call || op === OP.callIndirect) return 10;
  if (op === OP.throw || op === OP.rethrow) return 20_000;
  if (isDivision(op) || [0x91, 0x95, 0x9f, 0xa3].includes(op)) return 8;
  if (isLoad(op) || isStore(op) || op === OP.brIf || op === OP.brTable) return 2;
  const isFree =
    (op >= OP.localGet && op <= OP.localTee) ||
    (op >= OP.const32 && op <= OP.constF64) ||
    [OP.block, OP.loop, OP.end, OP.try, OP.drop, OP.wrap, OP.extendUnsigned].includes(op);
  return isFree ? 0 : 1;
}

/** Only inline assembly, or an attribute that asks for vectors, makes one. */
export class UnknownInstruction extends Error {}

// prettier-ignore
const WITH_ONE_NUMBER = new Set([
  OP.block, OP.loop, OP.if, OP.try, OP.catch, OP.throw, OP.rethrow, OP.br, OP.brIf, OP.call, OP.delegate,
  OP.localGet, OP.localSet, OP.localTee, OP.globalGet, OP.globalSet, OP.const32, OP.const64,
]);

const BARE = new Set([
  OP.unreachable,
  0x01,
  OP.else,
  OP.end,
  OP.return,
  OP.catchAll,
  OP.drop,
  OP.select,
]);

/** Reads what follows an opcode. Gives the index or, of a load or store, the offset. */
export function readOperand(reader: Reader, op: number): number {
  if (WITH_ONE_NUMBER.has(op)) return readUnsigned(reader);
  if (BARE.has(op) || (op > OP.constF64 && op <= OP.lastNumeric)) return 0;
  if (op === OP.constF32 || op === OP.constF64)
    return ((reader.at += op === OP.constF32 ? 4 : 8), 0);
  const first = readUnsigned(reader);
  const skip = (count: number) => {
    while (count-- > 0) readUnsigned(reader);
    return first;
  };
  if (isLoad(op) || isStore(op)) return readUnsigned(reader);
  if (op === OP.callIndirect) return skip(1);
  if (op === OP.brTable) return skip(first + 1);
  if (op === OP.prefix && first <= BULK.lastConversion) return first;
  if (op === OP.prefix && (first === BULK.copy || first === BULK.fill))
    return skip(first === BULK.copy ? 2 : 1);
  throw new UnknownInstruction();
}

const withIndex = (op: number) => (index: number) => [op, ...unsigned(index)];

export const [get, set, tee] = [OP.localGet, OP.localSet, OP.localTee].map(withIndex);
export const [getGlobal, setGlobal, call] = [OP.globalGet, OP.globalSet, OP.call].map(withIndex);
export const const32 = (value: number): number[] => [OP.const32, ...signed(value)];
export const const64 = (value: number): number[] => [OP.const64, ...signed(value)];
export const when = (...body: (number | number[])[]): number[] => [
  OP.if,
  TYPE.none,
  ...body.flat(),
  OP.end,
];
