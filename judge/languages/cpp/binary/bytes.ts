/** The numbers and names of which WebAssembly and DWARF are made. */

export interface Reader {
  bytes: Uint8Array;
  at: number;
}

export function readUnsigned(reader: Reader): number {
  let [value, scale, byte] = [0, 1, 0x80];
  for (; byte & 0x80; scale *= 128) value += ((byte = reader.bytes[reader.at++]) & 0x7f) * scale;
  return value;
}

/** Exact up to 2^53. */
export function readSigned(reader: Reader): number {
  const start = reader.at;
  const value = readUnsigned(reader);
  return reader.bytes[reader.at - 1] & 0x40 ? value - 128 ** (reader.at - start) : value;
}

export const readBytes = (reader: Reader, count = readUnsigned(reader)): Uint8Array =>
  reader.bytes.subarray(reader.at, (reader.at += count));

const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];

export const readName = (reader: Reader): string => decoder.decode(readBytes(reader));

/** It ends in a zero. */
export function readText(reader: Reader): string {
  const text = readBytes(reader, reader.bytes.indexOf(0, reader.at) - reader.at);
  reader.at++;
  return decoder.decode(text);
}

export const readList = <T>(reader: Reader, readItem: (reader: Reader) => T): T[] =>
  Array.from({ length: readUnsigned(reader) }, () => readItem(reader));

export function unsigned(value: number): number[] {
  const bytes = [];
  for (; value >= 128; value = Math.floor(value / 128)) bytes.push((value % 128) | 0x80);
  return [...bytes, value];
}

/** For a value of 32 bits. */
export function signed(value: number): number[] {
  const bytes = [];
  for (; value >= 64 || value < -64; value >>= 7) bytes.push((value & 0x7f) | 0x80);
  return [...bytes, value & 0x7f];
}

export type Bytes = Uint8Array | number[];

export function joined(parts: Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export const sized = (bytes: Bytes): Bytes => joined([unsigned(bytes.length), bytes]);

export const named = (name: string): Bytes => sized(encoder.encode(name));

export const listed = (items: Bytes[]): Bytes => joined([unsigned(items.length), ...items]);
