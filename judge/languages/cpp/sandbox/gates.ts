/**
 * Every recursive call counts the depth. At the boundary it goes through a gate, which ends the run if
 * that is the limit. Short of it, JavaScript Promise Integration gives the call a fresh stack of the host's.
 */
import { StackExhausted, type StackKind } from '../../../wasm/stacks.ts';
import { type Machine, type Size, SIZES } from './machine.ts';

/** How many calls share a stack. Only running shows how large their frames are, so each is tried in turn. */
export const CALLS_PER_STACK = [1000, 200, 40, 8, 1];

/** Each may fill a megabyte of the host's memory. */
const MOST_STACKS = 1250;

/** The boundary moves by this share at most, or a hot loop that sits on it would switch at each call. */
const SPARE = 0.1;

/** The host has too little stack for a recursion that the judge allows. */
export class TooDeep extends Error {
  constructor(readonly line?: number) {
    super('this browser has too little stack for that recursion');
  }
}

/** One stack was full. With fewer calls on each, the run may fit. */
export class StackFull extends TooDeep {}

type Exported = (...args: never[]) => unknown;

export function gatesOf(stack: StackKind, size: Size, calls: number, machine: () => Machine) {
  const switches = stack === 'switching' && size === SIZES.at(-1);
  const exported = (name: string) =>
    (machine().exports as unknown as Record<string, Exported>)[name];
  const promising: Record<string, Exported> = {};
  /** The depth at which the stack that is in use began. */
  let base = 0;

  function stop(error: Error): never {
    machine().onError(error);
    throw error;
  }
  const exhausted = () => stop(new StackExhausted());

  async function onFreshStack(name: string, args: never[]): Promise<unknown> {
    const { depth, boundary } = machine().exports;
    const [outer, at] = [base, depth.value];
    if (at >= size.depth) exhausted();
    if (at >= calls * MOST_STACKS) stop(new TooDeep());
    // Without a real suspension the new stack would be nested in the old one.
    await undefined;
    boundary.value = Math.min(size.depth, (base = at) + calls);
    try {
      return await (promising[name] ??= WebAssembly.promising(exported(name)))(...args);
    } finally {
      boundary.value = Math.min(
        size.depth,
        at + 1,
        (base = outer) + Math.floor(calls * (1 + SPARE)),
      );
    }
  }

  return {
    gate: (name: string): WebAssembly.ImportValue =>
      switches
        ? new WebAssembly.Suspending!((...args: never[]) => onFreshStack(name, args))
        : exhausted,
    async enter(name: string, ...args: (number | bigint)[]): Promise<unknown> {
      machine().exports.boundary.value = switches ? 0 : size.depth;
      machine().exports.depth.value = 0;
      return switches ? onFreshStack(name, args as never[]) : exported(name)(...(args as never[]));
    },
  };
}
