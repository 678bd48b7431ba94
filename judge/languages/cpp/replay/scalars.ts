/** Numbers, characters and booleans, in words. */
import { FILL } from '../binary/body.ts';
import type { Type } from './trace.ts';

export interface Atom {
  kind: 'atom';
  text: string;
  /** What stands for it in a drawing, where that is shorter. */
  cell?: string;
}

export const atom = (text: string, cell?: string): Atom => ({ kind: 'atom', text, cell });

export const UNSET = atom('no value yet', '?');

const ESCAPES: Record<number, string> = { 0: '\\0', 9: '\\t', 10: '\\n', 13: '\\r' };

export const isPrintable = (byte: number): boolean => byte >= 32 && byte < 127;

export const showByte = (byte: number): string =>
  isPrintable(byte)
    ? String.fromCharCode(byte)
    : (ESCAPES[byte] ?? `\\x${byte.toString(16).padStart(2, '0')}`);

const wholeOf = (bytes: Uint8Array): bigint =>
  bytes.reduceRight((all, byte) => (all << 8n) + BigInt(byte), 0n);

function floatOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length === 8) return view.getFloat64(0, true);
  if (bytes.length === 4) {
    const value = view.getFloat32(0, true);
    const shorter = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
    return shorter.find((near) => Math.fround(near) === value) ?? value;
  }
  // A long double has 128 bits, and is shown as the nearest double.
  const top = view.getUint16(bytes.length - 2, true);
  const [sign, exponent] = [top >> 15 ? -1 : 1, top & 0x7fff];
  const fraction = Number(wholeOf(bytes.subarray(0, -2))) / 2 ** 112;
  return exponent === 0x7fff && fraction ? NaN : sign * (1 + fraction) * 2 ** (exponent - 16_383);
}

/** A short number may well be the filling by right. */
export const isUnset = (bytes: Uint8Array): boolean => bytes.every((byte) => byte === FILL);

export function scalarOf(type: Type, bytes: Uint8Array): Atom {
  const mayBeFilling = type.kind === 'integer' && type.size < 4;
  if (!mayBeFilling && isUnset(bytes)) return UNSET;
  const [byte] = bytes;
  if (type.kind === 'bool') return byte ? atom('true', 'T') : atom('false', 'F');
  if (type.kind === 'char')
    return atom(isPrintable(byte) ? `'${showByte(byte)}'` : `${(byte << 24) >> 24}`);
  if (type.kind !== 'integer') {
    const value = floatOf(bytes);
    if (Number.isFinite(value)) return atom(`${value}`);
    return Number.isNaN(value) ? atom('nan') : value > 0 ? atom('inf', '∞') : atom('-inf', '-∞');
  }
  const [shift, width] = type.bits ?? [0, 8 * type.size];
  const value = BigInt[type.isSigned ? 'asIntN' : 'asUintN'](
    width,
    wholeOf(bytes) >> BigInt(shift),
  );
  return atom(type.names?.[`${value}`] ?? `${value}`);
}
