import { LOG_LIMIT } from '../base/limits.ts';

/** Each kept part is a little under half of the limit, which leaves room for the note between. */
const PART = LOG_LIMIT / 2 - 100;

/** A case's console output: all of it, or its first and last parts. It outlives a trap. */
export interface Log {
  /** The first part, and then the last part as a ring. */
  bytes: Uint8Array;
  written: number;
}

export const newLog = (): Log => ({ bytes: new Uint8Array(2 * PART), written: 0 });

const position = (offset: number): number => (offset < PART ? offset : PART + (offset % PART));

/** The host's time is not metered, so a guest pays this for it. */
export const gasToWrite = (text: Uint8Array): number => 10_000 + 4 * text.length;

export function appendToLog(log: Log, text: Uint8Array): void {
  for (let done = 0; done < text.length;) {
    const at = position(log.written);
    const piece = text.subarray(done, done + 2 * PART - at);
    log.bytes.set(piece, at);
    log.written += piece.length;
    done += piece.length;
  }
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function readLog({ bytes, written }: Log): string {
  if (written <= 2 * PART) return decoder.decode(bytes.subarray(0, written));
  const oldest = position(written);
  const tail = new Uint8Array(PART);
  tail.set(bytes.subarray(oldest));
  tail.set(bytes.subarray(PART, oldest), 2 * PART - oldest);
  const gap = `\n… ${(written - 2 * PART).toLocaleString('en')} bytes left out …\n`;
  return decoder.decode(bytes.subarray(0, PART)) + gap + decoder.decode(tail);
}

/** What `readLog` gave, up to where it lost its middle. */
export function unbrokenPart(log: string): string {
  const bytes = new TextEncoder().encode(log);
  return bytes.length <= 2 * PART ? log : decoder.decode(bytes.subarray(0, PART));
}

/** What `readLog` gave after `written` bytes, up to where only `earlier` had been written. */
export function logUpTo(log: string, written: number, earlier: number): string {
  const bytes = new TextEncoder().encode(log);
  // What comes after the gap is counted from the end.
  const isPastGap = written > 2 * PART && earlier > PART;
  const end = isPastGap ? bytes.length - Math.min(PART, written - earlier) : earlier;
  return new TextDecoder().decode(bytes.subarray(0, end));
}

export const copyLog = (log: Log): Log => ({
  bytes: log.bytes.slice(0, log.written),
  written: log.written,
});

export function restoreLog(log: Log, copy: Log): void {
  log.bytes.set(copy.bytes);
  log.written = copy.written;
}
