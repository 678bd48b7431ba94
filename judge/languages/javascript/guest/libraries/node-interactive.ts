/** Node, for a program that talks to the judge. Its input comes a little at a time. */
import { createConsole } from '../console.ts';
import type { GuestLibrary } from './library.ts';
import node from './node.ts';
import { Buffer } from './node/buffer.ts';
import { Emitter } from './node/events.ts';
import { fs } from './node/fs.ts';
import { process } from './node/process.ts';
import { streams } from './node/streams.ts';
import { runNextTimer } from './node/timers.ts';

/** The sandbox defines these. A read that would wait for ever ends the program. */
declare const __pipe: { write(text: string): void; read(): string };

let unread = '';

/** Nothing at the end of input. The judge says only whole lines. */
function take(lengthIn: (text: string) => number): string | undefined {
  unread ||= __pipe.read();
  const piece = unread.slice(0, lengthIn(unread));
  unread = unread.slice(piece.length);
  return piece || undefined;
}

const takeAll = () => take(({ length }) => length);
const takeLine = () => take((text) => text.indexOf('\n') + 1)?.slice(0, -1);

const sources: Source[] = [];

/** It reads only once the program has nothing else to do, as by then the question has been asked. */
class Source extends Emitter {
  #waiting: ((piece?: string) => void)[] = [];
  #isOpen = true;
  #isPaused = false;
  #readable?: string;

  constructor(
    private next: () => string | undefined,
    private each: string,
    private last: string,
  ) {
    super();
    sources.push(this);
  }

  /** Says whether anything was waiting for it. */
  deliver(): boolean {
    const isHeard = [this.each, 'readable'].some((event) => this.listenersOf[event]?.length);
    if (!this.#isOpen || !(this.#waiting.length > 0 || (isHeard && !this.#isPaused))) return false;
    const piece = this.next();
    if (piece === undefined) this.close();
    else if (this.#waiting.length > 0) this.#waiting.shift()!(piece);
    else if (!this.emit(this.each, piece)) {
      this.#readable = (this.#readable ?? '') + piece;
      this.emit('readable');
    }
    return true;
  }

  close = (): void => {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    for (const waiter of this.#waiting.splice(0)) waiter();
    this.emit(this.last);
  };

  destroy = this.close;
  pause = () => ((this.#isPaused = true), this);
  resume = () => ((this.#isPaused = false), this);
  setEncoding = () => this;
  setPrompt(): void {}
  prompt(): void {}

  read = (): string | null => {
    const piece = this.#readable ?? null;
    this.#readable = undefined;
    return piece;
  };

  #piece = () =>
    new Promise<string | undefined>((resolve) =>
      this.#isOpen ? this.#waiting.push(resolve) : resolve(undefined),
    );

  question = (prompt: string, listener?: (answer: string) => void) => {
    streams.print(prompt);
    if (!listener) return this.#piece();
    this.#waiting.push((line) => line === undefined || listener(line));
  };

  [Symbol.asyncIterator]() {
    return {
      next: () => this.#piece().then((value) => ({ value, done: value === undefined })),
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}

const isInput = (file: unknown): boolean => file === 0 || file === '/dev/stdin';

const usual = { ...fs };
const stdin = Object.assign(new Source(takeAll, 'data', 'end'), { fd: 0 });
Object.assign(process, { stdin });
Object.assign(fs, {
  readSync(file: unknown, into: Uint8Array, offset = 0, length = into.length - offset) {
    if (!isInput(file)) return usual.readSync(file, into, offset, length);
    const piece = Buffer.from(take(() => length) ?? '');
    into.set(piece, offset);
    return piece.length;
  },
  readFileSync(...args: Parameters<typeof fs.readFileSync>) {
    if (!isInput(args[0])) return usual.readFileSync(...args);
    let all = '';
    for (let piece; (piece = takeAll());) all += piece;
    return args[1] ? all : Buffer.from(all);
  },
  createReadStream: (file: unknown, options?: { fd?: number }) =>
    isInput(options?.fd ?? file) ? stdin : usual.createReadStream(file, options),
});

const readline = { createInterface: () => new Source(takeLine, 'line', 'close') };

export default {
  globals: node.globals,
  require: (name) => (/^(node:)?readline\b/.test(name) ? readline : node.require(name)),
  connect(opened) {
    if (opened.input === undefined) return node.connect(opened);
    function print(text: string): void {
      opened.print(text);
      __pipe.write(text);
    }
    node.connect({ ...opened, input: '', print });
    const { error, warn, trace, assert } = console;
    const printing = createConsole(print, () => performance.now());
    Object.assign(console, printing, { error, warn, trace, assert });
    Object.assign(globalThis, { readline: takeLine });
  },
  idle: () => runNextTimer() || sources.some((source) => source.deliver()) || node.idle(),
} satisfies GuestLibrary;
