/** The calls by which a traced build tells the recorder where it is. They cost no gas. */
import type { FunctionType } from './module.ts';
import { call, const32, const64, get, OP, set, tee, TYPE } from './opcodes.ts';

const { i32, i64, f32, f64 } = TYPE;

/** A pause gives its site, and then the call's depth, its frame, and the gas that is left. */
const POSITION = [i32, i32, f64];

/** replay/recorder.ts is the other side. */
export const HOOKS = {
  /** Takes the function and its first parameter, and gives the call's depth. */
  enter: { params: [i32, i32], results: [i32] },
  step: { params: [i32, ...POSITION], results: [] },
  close: { params: [i32, ...POSITION], results: [] },
  /** Takes the bits of the result, in place of a site. */
  leave: { params: [i64, ...POSITION], results: [] },
  /** A watched local, and its new value. */
  place: { params: [i32, i32], results: [] },
} satisfies Record<string, FunctionType>;

export type Hook = keyof typeof HOOKS;

export const importOf = (hook: string): string => `__replay_${hook}`;

export interface Pause {
  /** Of the instruction that it comes before. */
  address: number;
  hook: 'step' | 'close';
  site: number;
}

/** One of the user's functions. */
export interface Traced {
  routine: number;
  frameLocal?: number;
  pauses: Pause[];
  /** The locals that hold a variable's address. */
  watched: number[];
}

const TO_BITS = {
  [i32]: [OP.extendUnsigned],
  [i64]: [],
  [f32]: [OP.bitsOfF32, OP.extendUnsigned],
  [f64]: [OP.bitsOfF64],
};

/** `depth` is a local for the hooks' own use, and `spare` gives one for a moment. */
export function hooksOf(
  { routine, frameLocal, pauses, watched }: Traced,
  { params, results: [result] }: FunctionType,
  locals: { gas: number; depth: number; spare(type: number): number },
  firstHook: number,
) {
  const calling = (hook: Hook) => call(firstHook + Object.keys(HOOKS).indexOf(hook));
  const pointerIn = (local?: number) =>
    local === undefined ? const32(0) : [...get(local), OP.wrap];
  const position = [...get(locals.depth), ...pointerIn(frameLocal), ...get(locals.gas), OP.toF64];
  const before = new Map<number, number[]>();
  for (const { address, hook, site } of pauses)
    before.set(address, [
      ...(before.get(address) ?? []),
      ...const32(site),
      ...position,
      ...calling(hook),
    ]);
  const first = pointerIn(params[0] === i64 ? 0 : undefined);
  const bits = result
    ? [...tee(locals.spare(result)), ...get(locals.spare(result)), ...TO_BITS[result]]
    : const64(0);

  return {
    enter: [...const32(routine), ...first, ...calling('enter'), ...set(locals.depth)],
    /** By address. */
    before,
    afterSetting: (local: number): number[] =>
      watched.includes(local) ? [...const32(local), ...pointerIn(local), ...calling('place')] : [],
    leave: [...bits, ...position, ...calling('leave')],
  };
}
