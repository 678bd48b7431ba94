/** Runs inside the sandbox, in the judge's realm. Instrumented code calls its hooks. */
import {
  DEPTH_CAP,
  type Exit,
  EXITS,
  HOOKS,
  type Moment,
  type RecordRequest,
  RESULT,
  SITE_BITS,
  STEP_CAP,
} from '../../../wasm/recording.ts';
import { type Hash, preview } from './preview.ts';

const CALLERS_KEPT = 30;

/** Gives each variable's name, with a function that reads it. */
type Read = () => [name: string, reader: () => unknown][];

interface Frame {
  id: number;
  depth: number;
  site: number;
  /** From its latest step. An exit shows the same variables, as they are by then. */
  read?: Read;
  /** None while the call waits at a `yield` or an `await`. */
  caller?: Frame;
  /** How it will exit, unless a `finally` block decides otherwise. */
  outcome?: { exit: Exit; value: unknown; site: number; read?: Read };
}

/** The judge, which is never shown. */
const ROOT: Frame = { id: -1, depth: 0, site: 0 };
const TOP: Frame = { id: 0, depth: 1, site: 0, caller: ROOT };

let halt: () => void;
let logBytes: () => number;
let hash: Hash;
let userGlobal: object;
let tick: (site: number) => void;

let current = ROOT;
let calls = 0;
let count = 0;
/** Steps before this one are only counted. */
let from = Infinity;
let to = Infinity;
let open: Record<string, number> = {};
/** The sites at which a frame must be able to read its variables later, for its exit. */
let isExitSite: (site: number) => boolean = () => false;
/** The same by site, for the steps before `skipTo`, which take a short way through the hook. */
let exitFlags: boolean[] = [];
let skipTo = 0;
let timeline: Int32Array<ArrayBuffer> | undefined;
let depths: Int32Array<ArrayBuffer> | undefined;
let capturing = false;
const moments: Moment[] = [];

/** A call that was waiting goes on above whichever one woke it. */
function resume(frame: Frame, value?: unknown): unknown {
  if (!frame.caller) [frame.caller, frame.depth] = [current, current.depth + 1];
  current = frame;
  return value;
}

function countStep(entry: number, depth: number): void {
  if (count === to) halt();
  if (timeline) {
    // Gas can run out on any of these lines, so a step is written before it is counted.
    timeline[count] = entry;
    depths![count] = depth;
    if (depth > DEPTH_CAP) to = count + 1;
  }
  count++;
}

function exitFrom(frame: Frame, exit: Exit, value: unknown): void {
  resume(frame);
  if (!capturing) {
    countStep(frame.site | ((EXITS.indexOf(exit) + 1) << SITE_BITS), frame.depth);
    if (count > from) capture(frame, () => value);
  }
  current = frame.caller!;
}

function suspend(frame: Frame, exit: Exit, value: unknown): unknown {
  exitFrom(frame, exit, value);
  frame.caller = undefined;
  return value;
}

const settle = (exit: Exit) => (frame: Frame, value: unknown) => {
  frame.outcome = { exit, value, site: frame.site, read: frame.read };
  return value;
};

function capture(frame: Frame, readResult?: () => unknown): void {
  const callsBefore = calls;
  const callers: number[] = [];
  for (let at = frame.caller; at?.caller && callers.length < CALLERS_KEPT; at = at.caller)
    callers.push(at.site);

  // A proxy's traps are the user's code, and must not count as steps or calls.
  capturing = true;
  const values = (frame.read?.() ?? []).map(([name, reader]) => read(name, reader));
  const result = (readResult && read(RESULT, readResult)) ?? undefined;
  [capturing, current, calls] = [false, frame, callsBefore];

  const { site, id, depth } = frame;
  moments.push({ site, frame: id, callers, depth, values, result, logBytes: logBytes() });
  if (count === to) halt();
}

function read(name: string, reader: () => unknown): Moment['values'][number] {
  try {
    const value = reader();
    const isCode = typeof value === 'function' && name !== RESULT;
    return isCode ? null : preview(value, name, open, hash);
  } catch {
    return null;
  }
}

/** `step` and `end` say whether the frame needs a way to read its variables. */
const hooks = {
  [HOOKS.frame]: TOP,

  [HOOKS.enter]: (): Frame =>
    (current = { id: ++calls, depth: current.depth + 1, site: 0, caller: current }),

  [HOOKS.step](site: number, frame: Frame): boolean {
    if (capturing) return false;
    if (current !== frame) resume(frame);
    frame.site = site;
    // Nearly every step of a jump comes this way, and a call would cost as much as the rest of it.
    if (count < skipTo) {
      count++;
      return exitFlags[site];
    }
    countStep(site, frame.depth);
    return count > from || isExitSite(site);
  },

  [HOOKS.capture](frame: Frame, read: Read): void {
    frame.read = read;
    if (count > from) capture(frame);
  },

  /** Makes a step between taking an item and destructuring it. */
  *[HOOKS.each](step: () => void, items: Iterable<unknown>) {
    for (const item of items) {
      step();
      yield item;
    }
  },

  [HOOKS.end](site: number, frame: Frame): boolean {
    frame.site = site;
    frame.outcome = undefined;
    return isExitSite(site);
  },

  [HOOKS.returns]: settle('return'),
  [HOOKS.throws]: settle('throw'),

  [HOOKS.leave](frame: Frame): void {
    const { outcome } = frame;
    if (!outcome) return exitFrom(frame, 'return', undefined);
    frame.site = outcome.site;
    frame.read = outcome.read;
    exitFrom(frame, outcome.exit, outcome.value);
  },

  [HOOKS.suspend]: suspend,
  [HOOKS.resume]: resume,

  /** Under `yield*`, each item passes through the frame, which is on the stack while it is made. */
  [HOOKS.delegate](frame: Frame, items: Iterable<unknown>): unknown {
    if (Symbol.asyncIterator in Object(items)) return suspend(frame, 'await', items);
    const inner = items[Symbol.iterator]();
    const [next, fail, end] = [inner.next, inner.throw, inner.return].map(
      (method) =>
        method &&
        ((sent: unknown) => {
          resume(frame);
          const result = method.call(inner, sent);
          if (!result.done) suspend(frame, 'yield', result.value);
          return result;
        }),
    );
    return { [Symbol.iterator]: () => ({ next, throw: fail, return: end }) };
  },
};

const passOn = (_frame: Frame, value: unknown): unknown => value;

/** These do as little as they can, since their own gas blurs the program's. */
const profilingHooks = () => ({
  [HOOKS.step]: tick,
  [HOOKS.enter]: () => TOP,
  [HOOKS.end]: () => false,
  [HOOKS.returns]: passOn,
  [HOOKS.leave]: passOn,
  [HOOKS.suspend]: (_frame: Frame, _exit: Exit, value: unknown) => value,
  [HOOKS.resume]: passOn,
  [HOOKS.delegate]: passOn,
});

/** A list with no holes, which the engine reads fastest. */
function flagsAt(indices: number[]): boolean[] {
  const flags = Array.from({ length: Math.max(-1, ...indices) + 1 }, () => false);
  for (const index of indices) flags[index] = true;
  return flags;
}

const recorded = (steps = new Int32Array()): ArrayBuffer => steps.slice(0, count).buffer;

export default {
  install(
    user: object,
    hostHalt: () => void,
    hostLogBytes: () => number,
    hostHash: Hash,
    hostTick: typeof tick,
  ): void {
    [halt, logBytes, hash, tick] = [hostHalt, hostLogBytes, hostHash, hostTick];
    userGlobal = user;
    Object.assign(user, hooks);
  },

  begin(text: string): void {
    const request: RecordRequest = JSON.parse(text);
    [count, skipTo, current] = [0, 0, ROOT];
    if (request.kind === 'window') {
      ({ from, to, open } = request);
      const known = request.exitSites;
      if (known) [exitFlags, skipTo] = [flagsAt(known), from];
      isExitSite = known ? (site) => exitFlags[site] : () => true;
    } else if (request.kind === 'profile') Object.assign(userGlobal, profilingHooks());
    else [to, timeline, depths] = [STEP_CAP, new Int32Array(STEP_CAP), new Int32Array(STEP_CAP)];
  },

  moments: (): string => JSON.stringify(moments),

  timeline: (): ArrayBuffer => recorded(timeline),

  depths: (): ArrayBuffer => recorded(depths),
};
