/**
 * Each guest call takes a frame of the host's own stack, and a browser worker has room for only
 * about a thousand. With JSPI, the interpreter moves to a new stack whenever the present one fills.
 * Node needs none of this: its workers start with a stack that is large enough.
 */

const FRAMES_PER_STACK = 200;
const SPARE_FRAMES = 50;
const UNLIMITED_FRAMES = 2 ** 31 - 1;

export const canSwitchStacks = typeof WebAssembly.Suspending === 'function';

export interface StackExports {
  framesLeft: WebAssembly.Global;
  interpret: (...args: unknown[]) => bigint;
}

export interface NativeStack {
  switchStack: WebAssembly.ImportValue;
  /** Calls an export that may run guest code. */
  enter(exported: (...args: number[]) => number, ...args: number[]): Promise<number> | number;
}

export function nativeStack(getExports: () => StackExports): NativeStack {
  if (!WebAssembly.Suspending) {
    return {
      switchStack: (...args: unknown[]) => getExports().interpret(...args),
      enter(exported, ...args) {
        getExports().framesLeft.value = UNLIMITED_FRAMES;
        return exported(...args);
      },
    };
  }

  let spare = SPARE_FRAMES;
  let interpret: ((...args: unknown[]) => Promise<bigint>) | undefined;

  async function onNewStack(...args: unknown[]): Promise<bigint> {
    const exports = getExports();
    interpret ??= WebAssembly.promising(exports.interpret);
    const spareBelow = spare;
    // Without a real suspension the new stack would be nested in the old one.
    await undefined;
    spare = SPARE_FRAMES;
    exports.framesLeft.value = FRAMES_PER_STACK;
    const result = await interpret(...args);
    // Move the boundary a little, or a hot loop that happens to sit on it would switch at each call.
    exports.framesLeft.value = Math.min(1, spareBelow);
    spare = Math.max(0, spareBelow - 1);
    return result;
  }

  return {
    switchStack: new WebAssembly.Suspending(onNewStack),
    enter(exported, ...args) {
      spare = SPARE_FRAMES;
      getExports().framesLeft.value = FRAMES_PER_STACK;
      return WebAssembly.promising(exported)(...args);
    },
  };
}
