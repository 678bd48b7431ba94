/** As much of Node's `Buffer` as fast readers and writers use. Its text is always UTF-8. */

/** More arguments than this would overflow a call. */
const CHUNK = 8192;

function insistOnText(encoding: unknown): void {
  if (/^(hex|base64|utf-?16|ucs)/i.test(`${encoding}`))
    throw new TypeError(`Buffer has only UTF-8 here, and not ${encoding}.`);
}

export class Buffer extends Uint8Array {
  static alloc = (size: number, value = 0): Buffer => new Buffer(size).fill(value);
  static allocUnsafe = Buffer.alloc;

  static isBuffer = (value: unknown): boolean => value instanceof Buffer;
  static byteLength = (text: unknown): number => Buffer.from(text).length;

  static override from(source: unknown, encoding?: unknown): Buffer {
    if (typeof source !== 'string') return new Buffer(source as ArrayLike<number>);
    insistOnText(encoding);
    const binary = /[^\0-\x7f]/.test(source) ? unescape(encodeURIComponent(source)) : source;
    const bytes = new Buffer(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  }

  static concat(pieces: unknown[]): Buffer {
    const parts = pieces.map((piece) => Buffer.from(piece));
    const whole = new Buffer(parts.reduce((size, part) => size + part.length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
  }

  write(text: string, offset = 0): number {
    const bytes = Buffer.from(text).subarray(0, this.length - offset);
    this.set(bytes, offset);
    return bytes.length;
  }

  copy(target: Uint8Array, at = 0, start = 0, end = this.length): number {
    const bytes = this.subarray(start, Math.min(end, start + target.length - at));
    target.set(bytes, at);
    return bytes.length;
  }

  /** Unlike that of other typed arrays, it shares the bytes. */
  override slice(start?: number, end?: number): Buffer {
    return this.subarray(start, end) as Buffer;
  }

  override toString(encoding?: string, start = 0, end = this.length): string {
    insistOnText(encoding);
    let binary = '';
    for (let at = start; at < end; at += CHUNK)
      binary += String.fromCharCode(...this.subarray(at, Math.min(end, at + CHUNK)));
    return /[^\0-\x7f]/.test(binary) ? decodeURIComponent(escape(binary)) : binary;
  }
}
