/** The parts of Node, and of the V8 shell, with which contest programs read and write. */
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Buffer } from './buffer.ts';
import type { GuestLibrary, Streams } from './library.ts';
import { quickenSplit } from './split-words.ts';

type Listener = (value?: string) => void;

let streams: Streams;
/** How much of the input has been read, in whichever way. */
let at = 0;

function readAll(): string {
  const rest = streams.input.slice(at);
  at = streams.input.length;
  return rest;
}

function readLine(): string | undefined {
  const { input } = streams;
  if (at >= input.length) return undefined;
  const found = input.indexOf('\n', at);
  const end = found < 0 ? input.length : found;
  const line = input.slice(at, input[end - 1] === '\r' ? end - 1 : end);
  at = end + 1;
  return line;
}

const later = (task: () => void): void => void Promise.resolve().then(task).catch(streams.fail);

/** A stream that gives each piece as the event `each`, then `last`. It starts once it is heard. */
function source(next: () => string | undefined, each: string, last: string) {
  const listeners: Record<string, Listener[]> = {};
  const emit = (event: string, value?: string) => listeners[event]?.forEach((one) => one(value));
  let [started, ended] = [false, false];

  function end(): void {
    if (ended) return;
    ended = true;
    emit(last);
  }

  function flow(): void {
    emit('readable');
    for (let piece; !ended && (piece = next()) !== undefined;) emit(each, piece);
    end();
  }

  const stream = {
    on(event: string, listener: Listener) {
      listeners[event] = [...(listeners[event] ?? []), listener];
      if (!started && (event === each || event === 'readable')) {
        started = true;
        later(flow);
      }
      return stream;
    },
    once(event: string, listener: Listener) {
      const once: Listener = (value) => {
        stream.off(event, once);
        listener(value);
      };
      return stream.on(event, once);
    },
    off(event: string, listener: Listener) {
      listeners[event] = listeners[event]?.filter((one) => one !== listener);
      return stream;
    },
    close: end,
    read: () => next() ?? null,
    resume: () => stream,
    pause: () => stream,
    setEncoding: () => stream,
    question(prompt: string, listener?: Listener) {
      streams.print(prompt);
      const answer = next() ?? '';
      return listener ? later(() => listener(answer)) : Promise.resolve(answer);
    },
    [Symbol.asyncIterator]: () => ({
      async next() {
        const value = ended ? undefined : next();
        if (value === undefined) later(end);
        return { value, done: value === undefined };
      },
    }),
  };
  return Object.assign(stream, { addListener: stream.on, removeListener: stream.off });
}

function write(descriptor: unknown, text: unknown): boolean {
  (descriptor === 1 || descriptor === '/dev/stdout' ? streams.print : streams.log)(String(text));
  return true;
}

const process = {
  argv: [] as string[],
  env: {},
  platform: 'linux',
  stdin: Object.assign(
    source(() => readAll() || undefined, 'data', 'end'),
    { fd: 0 },
  ),
  stdout: { fd: 1, write: (text: unknown) => write(1, text) },
  stderr: { fd: 2, write: (text: unknown) => write(2, text) },
  exit: (status = 0) => streams.exit(status),
  nextTick: later,
};

function readText(path: unknown): string {
  if (path === 0 || path === '/dev/stdin') return readAll();
  if (typeof streams.files?.[path as string] === 'string') return streams.files[path as string];
  throw new Error(`There is no file "${path}" here. Read standard input: readFileSync(0, 'utf8').`);
}

/** What `readSync` has yet to hand over. */
let unread: Uint8Array | undefined;

const fs = {
  readFileSync: (path: unknown, encoding?: unknown): string | Buffer =>
    encoding ? readText(path) : Buffer.from(readText(path)),
  readSync(descriptor: unknown, into: Uint8Array, offset = 0, length = into.length - offset) {
    unread ??= Buffer.from(readText(descriptor));
    const piece = unread.subarray(0, length);
    into.set(piece, offset);
    unread = unread.subarray(piece.length);
    return piece.length;
  },
  writeSync(
    descriptor: unknown,
    data: string | Uint8Array,
    offset = 0,
    length = data.length - offset,
  ) {
    const piece =
      typeof data === 'string' ? data : Buffer.from(data.subarray(offset, offset + length));
    write(descriptor, piece);
    return piece.length;
  },
  writeFileSync: write,
  appendFileSync: write,
};

const readline = { createInterface: () => source(readLine, 'line', 'close') };

function randomFrom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The first outputs still resemble the seed.
  for (let skipped = 0; skipped < 12; skipped++) generator.next();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

const PACKAGES: Record<string, unknown> = {
  fs,
  path: { join: (...parts: string[]) => parts.join('/') },
  process,
  readline,
  'readline/promises': readline,
};

export default {
  globals: {
    Buffer,
    process,
    readline: readLine,
    print: (...values: unknown[]) => streams.print(`${values.join(' ')}\n`),
    write: (...values: unknown[]) => streams.print(values.join(' ')),
  },
  require: (name) => PACKAGES[name.replace(/^node:/, '')],
  connect(opened) {
    streams = opened;
    quickenSplit();
    // Here the program is the whole of what runs, so `require.main === module` holds.
    const { require, module } = globalThis as unknown as Record<string, { main?: unknown }>;
    require.main = module;
    process.argv = ['node', 'solution.js', ...(opened.argv ?? [])];
    if (opened.seed !== undefined) Math.random = randomFrom(opened.seed);
  },
} satisfies GuestLibrary;
