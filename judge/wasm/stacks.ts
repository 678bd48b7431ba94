/**
 * Each guest call takes a frame of the host's own stack, and a browser worker has room for only about
 * a thousand. So an engine has gates (build/meter.ts), where it moves on to a fresh stack.
 */

/**
 * - `large`: the host's stack is enough by itself, as in Node's workers.
 * - `switching`: JavaScript Promise Integration (JSPI) gives new stacks.
 * - `unwinding`: a slower build of the engine saves its stack, and starts again from the bottom.
 * - `small`: none of these. Deep recursion overflows, and the job is run again with `unwinding`.
 */
export type StackKind = 'large' | 'switching' | 'unwinding' | 'small';

export const browserStack = (): StackKind => (WebAssembly.Suspending ? 'switching' : 'small');

const FRAMES_PER_STACK = 200;
const SPARE_FRAMES = 50;

export class StackExhausted extends Error {}

/** Firefox calls it an InternalError. */
export const isHostOverflow = (error: unknown): boolean =>
  error instanceof RangeError || (error as Error).name === 'InternalError';

type Exported = (...args: never[]) => unknown;

export interface Stacks {
  /** The engine's imports from the module "gates". */
  gates: WebAssembly.ModuleImports;
  /** Calls an export that may run guest code. */
  enter(exported: (...args: number[]) => number, ...args: number[]): Promise<number> | number;
  /** For a host function that calls back into the engine, where no stack can be left. */
  inPlace<T>(work: () => T): T;
}

interface Engine {
  exports: WebAssembly.Exports;
  memory: WebAssembly.Memory;
  /** A stretch of its memory that nothing else uses, for an unwound stack. */
  scratch?: [start: number, end: number];
}

interface Way {
  gate(name: string): WebAssembly.ImportValue;
  enter: Stacks['enter'];
}

/** Counts frames on behalf of the gates, as stacks are begun and ended. */
function frameCounter(engine: () => Engine, maxFrames: number) {
  let framesLeft: WebAssembly.Global | undefined;
  const counter = () => (framesLeft ??= engine().exports.framesLeft as WebAssembly.Global);
  /** For each stack in use, by how much its boundary may still move. */
  let spares: number[] = [];
  return {
    counter,
    unbounded: () => void (counter().value = maxFrames),
    begin(): void {
      spares = [];
      this.push();
    },
    push(): void {
      if (spares.push(SPARE_FRAMES) > maxFrames / FRAMES_PER_STACK) throw new StackExhausted();
      counter().value = FRAMES_PER_STACK;
    },
    /** Moves the boundary a little, or a hot loop that happens to sit on it would switch at each call. */
    pop(): void {
      spares.pop();
      counter().value = spares[spares.length - 1]-- > 0 ? 1 : 0;
    },
  };
}

type Frames = ReturnType<typeof frameCounter>;

const staying = (frames: Frames): Way => ({
  gate: () => () => {
    throw new StackExhausted();
  },
  enter(exported, ...args) {
    frames.unbounded();
    return exported(...args);
  },
});

function switching(frames: Frames, engine: () => Engine): Way {
  const wrapped = new Map<Exported, (...args: never[]) => Promise<unknown>>();
  function promising(exported: Exported) {
    if (!wrapped.has(exported)) wrapped.set(exported, WebAssembly.promising(exported));
    return wrapped.get(exported)!;
  }
  return {
    gate: (name) =>
      new WebAssembly.Suspending!(async (...args) => {
        // Without a real suspension the new stack would be nested in the old one.
        await undefined;
        frames.push();
        const result = await promising(engine().exports[name] as Exported)(...args);
        frames.pop();
        return result;
      }),
    enter(exported, ...args) {
      frames.begin();
      return promising(exported)(...(args as never[])).finally(frames.unbounded) as Promise<number>;
    },
  };
}

/** The host's side of Binaryen's Asyncify. */
function unwinding(frames: Frames, engine: () => Engine): Way {
  type Call = () => unknown;
  const control = (step: string) =>
    (engine().exports[`asyncify_${step}`] as (at: number) => void)(engine().scratch![0]);
  let wanted: Call | undefined;
  let returning: { result: unknown } | undefined;

  function run(first: Call): unknown {
    const { memory, scratch } = engine() as Required<Engine>;
    // Two words lead the scratch: how far it is filled, and where it ends.
    const words = new Uint32Array(memory.buffer, scratch[0], (scratch[1] - scratch[0]) / 4);
    const below: { call: Call; saved: Uint32Array }[] = [];
    for (let call = first; ;) {
      if (!returning) words.set([scratch[0] + 8, scratch[1]]);
      const result = call();
      if (wanted) {
        control('stop_unwind');
        below.push({ call, saved: words.slice(0, (words[0] - scratch[0]) / 4) });
        [call, wanted] = [wanted, undefined];
        frames.push();
      } else {
        const resumed = below.pop();
        if (!resumed) return result;
        words.set(resumed.saved);
        [call, returning] = [resumed.call, { result }];
        control('start_rewind');
      }
    }
  }

  return {
    gate:
      (name) =>
      (...args: never[]) => {
        if (!returning) {
          wanted = () => (engine().exports[name] as Exported)(...args);
          control('start_unwind');
          // Nothing reads it, but it must convert to any of wasm's number types.
          return '0';
        }
        const { result } = returning;
        returning = undefined;
        control('stop_rewind');
        frames.pop();
        return result;
      },
    enter(exported, ...args) {
      frames.begin();
      try {
        return run(() => exported(...args)) as number;
      } finally {
        frames.unbounded();
      }
    },
  };
}

/**
 * `maxFrames` lies beyond what the guest's own check lets ordinary calls reach: some built-ins slip past
 * that check. `engine` is not called before the module has been instantiated.
 */
export function openStacks(
  kind: StackKind,
  module: WebAssembly.Module,
  maxFrames: number,
  engine: () => Engine,
): Stacks {
  const frames = frameCounter(engine, maxFrames);
  const { gate, enter } = { large: staying, small: staying, switching, unwinding }[kind](
    frames,
    engine,
  );
  const names = WebAssembly.Module.imports(module).filter((one) => one.module === 'gates');
  return {
    gates: Object.fromEntries(names.map(({ name }) => [name, gate(name)])),
    enter,
    inPlace(work) {
      const left = frames.counter().value;
      frames.unbounded();
      const result = work();
      frames.counter().value = left;
      return result;
    },
  };
}
