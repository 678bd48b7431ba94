/** As much of Node's `Buffer` as fast readers and writers use. Its text is always UTF-8. */

/** More arguments than this would overflow a call. */
const CHUNK = 8192;

export class Buffer extends Uint8Array {
  static alloc = (size: number, value = 0): Buffer => new Buffer(size).fill(value);
  static allocUnsafe = Buffer.alloc;

  static override from(source: unknown): Buffer {
    if (typeof source !== 'string') return new Buffer(source as ArrayLike<number>);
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

  override toString(_encoding?: string, start = 0, end = this.length): string {
    let binary = '';
    for (let at = start; at < end; at += CHUNK)
      binary += String.fromCharCode(...this.subarray(at, Math.min(end, at + CHUNK)));
    return /[^\0-\x7f]/.test(binary) ? decodeURIComponent(escape(binary)) : binary;
  }
}
