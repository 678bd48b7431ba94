/** Runs inside the sandbox, in the judge's realm. Instrumented code calls its hooks. */
import {
  DEPTH_CAP,
  HOOKS,
  MAX_DEPTH,
  type Moment,
  type RecordRequest,
  SITE_BITS,
  STEP_CAP,
} from '../../../wasm/recording.ts';
import { type Hash, preview } from './preview.ts';

const CALLERS_KEPT = 30;

interface Frame {
  id: number;
  depth: number;
  site: number;
  step?: number;
  caller?: Frame;
}

const TOP: Frame = { id: 0, depth: 0, site: 0 };

let halt: () => void;
let logBytes: () => number;
let hash: Hash;
let userGlobal: object;
let tick: (site: number) => void;

let current = TOP;
let calls = 0;
let count = 0;
/** Steps before this one are only counted. */
let from = Infinity;
let to = Infinity;
let open: Record<string, number> = {};
let timeline: Int32Array<ArrayBuffer> | undefined;
let capturing = false;
const moments: Moment[] = [];

const hooks = {
  [HOOKS.frame]: TOP,

  [HOOKS.enter]: (): Frame =>
    (current = { id: ++calls, depth: current.depth + 1, site: 0, caller: current }),

  [HOOKS.leave](frame: Frame, value: unknown): unknown {
    current = frame.caller!;
    return value;
  },

  /** Also makes `frame` current again, which is how the stack recovers from a throw or a yield. */
  [HOOKS.step](site: number, frame: Frame): boolean {
    if (capturing) return false;
    current = frame;
    frame.site = site;
    // Gas can run out on any of these lines, so a step is written before it is counted.
    if (timeline)
      timeline[count] = site | ((frame.depth < MAX_DEPTH ? frame.depth : MAX_DEPTH) << SITE_BITS);
    if (count++ < from) return false;
    if (count > to) {
      count = to;
      halt();
    }
    if (!timeline) return true;
    frame.step = count - 1;
    if (frame.depth > DEPTH_CAP) to = count;
    return false;
  },

  /** Makes a step between taking an item and destructuring it. */
  *[HOOKS.each](step: () => void, items: Iterable<unknown>) {
    for (const item of items) {
      step();
      yield item;
    }
  },

  /** Takes each variable's name, followed by a function that reads it. */
  [HOOKS.capture](...readers: unknown[]): void {
    const [frame, callsBefore] = [current, calls];
    const callers: number[] = [];
    for (let at = frame.caller; at?.caller && callers.length < CALLERS_KEPT; at = at.caller)
      callers.push(at.site);

    // A proxy's traps are the user's code, and must not count as steps or calls.
    capturing = true;
    const values: Moment['values'] = [];
    for (let i = 0; i < readers.length; i += 2)
      values.push(read(readers[i] as string, readers[i + 1] as () => unknown));
    [capturing, current, calls] = [false, frame, callsBefore];

    moments.push({
      site: frame.site,
      frame: frame.id,
      callers,
      depth: frame.depth,
      values,
      logBytes: logBytes(),
    });
    if (count === to) halt();
  },
};

/** These do as little as they can, since their own gas blurs the program's. */
const profilingHooks = () => ({
  [HOOKS.step]: tick,
  [HOOKS.enter]: () => TOP,
  [HOOKS.leave]: (_frame: Frame, value: unknown) => value,
});

function read(name: string, reader: () => unknown): Moment['values'][number] {
  try {
    const value = reader();
    return typeof value === 'function' ? null : preview(value, name, open, hash);
  } catch {
    return null;
  }
}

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
    [count, current] = [0, TOP];
    // The outermost frame is never shown, so top-level code gets one above it.
    if (request.stage === 'top-level') [TOP.caller, TOP.depth] = [{ ...TOP }, 1];
    if (request.kind === 'window') ({ from, to, open } = request);
    else if (request.kind === 'profile') Object.assign(userGlobal, profilingHooks());
    else [from, to, timeline] = [0, STEP_CAP, new Int32Array(STEP_CAP)];
  },

  lastActive: (): string => String(current.step ?? count - 1),

  moments: (): string => JSON.stringify(moments),

  timeline: (): ArrayBuffer => (timeline ?? new Int32Array()).slice(0, count).buffer,
};
