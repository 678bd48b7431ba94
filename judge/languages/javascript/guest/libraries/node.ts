/** The parts of Node, and of the V8 shell, that contest programs use. */
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { replaceMethods } from '../shims/replace.ts';
import type { GuestLibrary } from './library.ts';
import { Buffer } from './node/buffer.ts';
import { events } from './node/events.ts';
import { fs } from './node/fs.ts';
import { path } from './node/path.ts';
import { end, process } from './node/process.ts';
import { quickenSplit } from './node/split-words.ts';
import { connectStreams, readLine, Source, streams } from './node/streams.ts';
import { runNextTimer, timers } from './node/timers.ts';
import { TextDecoder, TextEncoder, util } from './node/util.ts';

function linesOf(input: unknown): typeof readLine {
  if (!(input instanceof Source) || input === process.stdin) return readLine;
  const lines = (input.read() ?? '').split(/\r?\n/).reverse();
  if (!lines[0]) lines.shift();
  return () => lines.pop();
}

const readline = {
  createInterface: (options?: { input?: unknown }) =>
    new Source(linesOf(options?.input), 'line', 'close'),
};

function randomFrom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The first outputs still resemble the seed.
  for (let skipped = 0; skipped < 12; skipped++) generator.next();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

const PACKAGES: Record<string, unknown> = {
  buffer: { Buffer },
  events,
  fs,
  'fs/promises': fs.promises,
  os: { EOL: '\n', platform: () => 'linux', type: () => 'Linux', endianness: () => 'LE' },
  path,
  perf_hooks: { performance },
  process,
  readline,
  'readline/promises': readline,
  timers,
  util,
  v8: { setFlagsFromString() {} },
};

const SHELL = {
  readline: readLine,
  print: (...values: unknown[]) => streams.print(`${values.join(' ')}\n`),
  write: (...values: unknown[]) => streams.print(values.join(' ')),
};

export default {
  globals: {
    Buffer,
    TextDecoder,
    TextEncoder,
    process,
    __dirname: '/',
    __filename: '/solution.js',
    ...timers,
  },
  require: (name) => PACKAGES[name.replace(/^node:/, '')],
  connect(opened) {
    connectStreams(opened);
    process.argv = ['node', '/solution.js', ...(opened.argv ?? [])];
    if (opened.input === undefined) return;
    quickenSplit();
    replaceMethods([globalThis, SHELL]);
    // Here the program is the whole of what runs, so `require.main === module` holds.
    const { require, module } = globalThis as unknown as Record<string, { main?: unknown }>;
    require.main = module;
    if (opened.seed !== undefined) Math.random = randomFrom(opened.seed);
  },
  idle() {
    if (runNextTimer()) return true;
    if (end()) process.exit();
    return false;
  },
} satisfies GuestLibrary;
