/** Node's `fs`, over the standard streams and a case's files. What is written to a file goes to the log. */
import { Buffer } from './buffer.ts';
import { path } from './path.ts';
import { later, readAll, sink, Source, streams } from './streams.ts';

const DEVICES: unknown[] = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

const isDevice = (file: unknown, descriptor: number): boolean =>
  file === descriptor || file === DEVICES[descriptor];

function textOf(file: unknown): string | undefined {
  const wanted = path.resolve(String(file));
  return Object.entries(streams.files ?? {}).find(([name]) => path.resolve(name) === wanted)?.[1];
}

function exists(file: string): boolean {
  const folder = path.join(path.resolve(file), '/');
  const folders = (streams.argv ?? []).filter((name) => name.endsWith('/'));
  const names = [...Object.keys(streams.files ?? {}), ...folders];
  return (
    DEVICES.includes(file) || names.some((name) => `${path.resolve(name)}/`.startsWith(folder))
  );
}

function readText(file: unknown): string {
  const text = isDevice(file, 0) ? readAll() : textOf(file);
  if (text !== undefined) return text;
  const advice = `There is no file "${file}" here. Read standard input: readFileSync(0, 'utf8').`;
  throw Object.assign(new Error(advice), { code: 'ENOENT' });
}

const readFileSync = (file: unknown, options?: string | { encoding?: string }): string | Buffer =>
  (typeof options === 'object' ? options?.encoding : options)
    ? readText(file)
    : Buffer.from(readText(file));

const writeFileSync = (file: unknown, text: unknown): void =>
  (isDevice(file, 1) ? streams.print : streams.log)(String(text));

const promises = {
  readFile: async (...args: Parameters<typeof readFileSync>) => readFileSync(...args),
  writeFile: async (file: unknown, text: unknown) => writeFileSync(file, text),
};

/** What `readSync` has yet to hand over, by descriptor. */
const unread = new Map<unknown, Uint8Array>();

export const fs = {
  promises,
  existsSync: exists,
  readFileSync,
  writeFileSync,
  appendFileSync: writeFileSync,
  readFile(file: unknown, ...rest: unknown[]) {
    const done = rest.pop() as (error: unknown, data?: unknown) => void;
    promises.readFile(file, rest[0] as string).then(
      (data) => later(() => done(null, data)),
      (error) => later(() => done(error)),
    );
  },
  /** A file's name serves as its descriptor. */
  openSync(file: string, flags = 'r') {
    if (DEVICES.includes(file)) return DEVICES.indexOf(file);
    if (flags.startsWith('r')) unread.set(file, Buffer.from(readText(file)));
    return file;
  },
  closeSync(): void {},
  readSync(descriptor: unknown, into: Uint8Array, offset = 0, length = into.length - offset) {
    const left = unread.get(descriptor) ?? Buffer.from(readText(descriptor));
    const piece = left.subarray(0, length);
    into.set(piece, offset);
    unread.set(descriptor, left.subarray(piece.length));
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
    writeFileSync(descriptor, piece);
    return piece.length;
  },
  createReadStream(file: unknown, options?: { fd?: number }) {
    const pieces = [readText(options?.fd ?? file) || undefined];
    return new Source(() => pieces.pop(), 'data', 'end');
  },
  /** HackerRank's programs write their answer to a path from the environment, which is empty here. */
  createWriteStream: (file: unknown = 1) => sink((text) => writeFileSync(file, text)),
};
