/** A case's standard streams, as Node shows them. */
import type { Streams } from '../library.ts';
import { Emitter } from './events.ts';

export let streams: Streams;
/** How much of the input has been read, in whichever way. */
let at = 0;

export const connectStreams = (opened: Streams): void => void (streams = opened);

function input(): string {
  if (streams.input !== undefined) return streams.input;
  throw new Error('There is no input to read. Take the arguments, and return the answer.');
}

export function readAll(): string {
  const rest = input().slice(at);
  at += rest.length;
  return rest;
}

export function readLine(): string | undefined {
  const text = streams.input ?? input();
  if (at >= text.length) return undefined;
  const found = text.indexOf('\n', at);
  const end = found < 0 ? text.length : found;
  const line = text.slice(at, text[end - 1] === '\r' ? end - 1 : end);
  at = end + 1;
  return line;
}

export const later = (task: () => void): void =>
  void Promise.resolve().then(task).catch(streams.fail);

/** A stream that gives each piece as the event `each`, then `last`. It starts once it is heard. */
export class Source extends Emitter {
  #started = false;
  #ended = false;

  constructor(
    private next: () => string | undefined,
    private each: string,
    private last: string,
  ) {
    super();
  }

  override on(event: string, listener: (value: string) => void): this {
    if (!this.#started && (event === this.each || event === 'readable')) {
      this.#started = true;
      later(() => this.#flow());
    }
    return super.on(event, listener);
  }

  #flow(): void {
    const { next, each, listenersOf } = this;
    this.emit('readable');
    // There may be a million lines, so this spares the cost of `emit`.
    for (let piece; !this.#ended && (piece = next()) !== undefined;)
      listenersOf[each]?.forEach((listener) => listener.call(this, piece));
    this.close();
  }

  close = (): void => {
    if (this.#ended) return;
    this.#ended = true;
    this.emit(this.last);
  };

  destroy = this.close;
  read = () => this.next() ?? null;
  resume = () => this;
  pause = () => this;
  setEncoding = () => this;
  setPrompt(): void {}
  prompt(): void {}

  question = (prompt: string, listener?: (answer: string) => void) => {
    streams.print(prompt);
    const answer = this.next() ?? '';
    return listener ? later(() => listener(answer)) : Promise.resolve(answer);
  };

  [Symbol.asyncIterator]() {
    return {
      next: async () => {
        const value = this.#ended ? undefined : this.next();
        if (value === undefined) later(this.close);
        return { value, done: value === undefined };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}

/** A stream to write to. The last argument of `write` or `end` may be a callback. */
export function sink(write: (text: string) => void) {
  const stream = Object.assign(new Emitter(), {
    write(text: unknown, encoding?: unknown, done = encoding): boolean {
      write(String(text));
      if (typeof done === 'function') later(done as () => void);
      return true;
    },
    end: (text: unknown = '', ...rest: unknown[]): void =>
      void (typeof text === 'function' ? stream.write('', text) : stream.write(text, ...rest)),
    setDefaultEncoding(): void {},
    cork(): void {},
    uncork(): void {},
  });
  return stream;
}
