/** Records one run of a traced build. binary/hooks.ts is the other side. */
import type { Profile } from '../../../wasm/profile.ts';
import {
  DEPTH_CAP,
  type Exit,
  EXITS,
  type Moment,
  type Preview,
  type Recording,
  type RecordRequest,
  SITE_BITS,
  STEP_CAP,
} from '../../../wasm/recording.ts';
import { type Hook, importOf } from '../binary/hooks.ts';
import type { Imports } from '../sandbox/machine.ts';
import { Ended, type Process } from '../sandbox/process.ts';
import { type Frame, frameReader } from './frames.ts';
import type { Trace } from './trace.ts';

const CALLERS_KEPT = 30;

/** A call's variables are kept for its exit if the window is this near. Destructors take the steps between. */
const NEAR = 100;

const FLUSHING_GAS = 1_000_000n;

/** `hasLoaded` says whether the globals have been made, and the judge has begun to call. */
export function recorderOf(
  process: Process,
  trace: Trace,
  request: RecordRequest,
  hasLoaded: () => boolean,
) {
  const { stops, routines } = trace;
  const { exports } = process.machine;
  const [from, to] = request.kind === 'window' ? [request.from, request.to] : [Infinity, STEP_CAP];
  const reader = frameReader(process.machine, request.kind === 'window' ? request.open : {});
  const [timeline, depths, moments]: [number[], number[], Moment[]] = [[], [], []];
  const profile: Profile | undefined =
    request.kind === 'profile' ? { hits: [], gas: [] } : undefined;
  const stack: Frame[] = [];
  let [calls, count] = [0, 0];
  const allGas = Number(exports.gas.value);
  let gasLeft = allGas;
  /** From a throw until the next step. */
  let thrown: Preview | undefined;

  const valuesOf = (frame: Frame) =>
    stops[frame.site].variables.map((one) => reader.read(one, frame));

  function keepValues(frame: Frame): void {
    frame.left ??= count + NEAR >= from ? valuesOf(frame) : [];
  }

  /** The library holds back what is printed. The program's meter does not see this. */
  function logBytes(): number {
    const gas = exports.gas.value;
    exports.gas.value = FLUSHING_GAS;
    try {
      exports.flush();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    }
    exports.gas.value = gas;
    return process.log.written;
  }

  function addStep(frame: Frame, exit?: Exit, resultOf?: () => Preview | undefined): void {
    if (request.kind === 'timeline') {
      timeline.push(frame.site | (exit ? (EXITS.indexOf(exit) + 1) << SITE_BITS : 0));
      depths.push(stack.length);
    }
    if (++count <= from) return;
    const { site, id, left } = frame;
    moments.push({
      site,
      frame: id,
      callers: stack
        .slice(-1 - CALLERS_KEPT, -1)
        .map((caller) => caller.site)
        .reverse(),
      depth: stack.length,
      values: left ? stops[site].variables.map((_, at) => left[at] ?? null) : valuesOf(frame),
      result: resultOf?.(),
      logBytes: logBytes(),
    });
  }

  function step(frame: Frame, exit?: Exit, resultOf?: () => Preview | undefined): void {
    if (profile || (request.stage === 'call' && !hasLoaded())) return;
    if (count >= to) throw new Ended({ kind: 'halted' });
    addStep(frame, exit, resultOf);
    const isFull = request.kind === 'window' ? count >= to : stack.length > DEPTH_CAP;
    if (isFull) throw new Ended({ kind: 'halted' });
  }

  /** What was used since the last hook goes to the statement that was running. */
  function settleGas(left: number): void {
    const site = stack.at(-1)?.site;
    if (profile && site !== undefined && profile.hits[site]) profile.gas[site] += gasLeft - left;
    gasLeft = left;
  }

  /** An exception ends calls without a hook, so their exits are told once it has been caught. */
  function frameAt(depth: number, base: number, left: number): Frame {
    settleGas(left);
    for (; stack.length > depth; stack.pop()) {
      stack.at(-1)!.left ??= [];
      step(stack.at(-1)!, 'throw', () => thrown);
    }
    const frame = stack[depth - 1];
    frame.base = base;
    return frame;
  }

  const hooks = {
    enter(index: number, firstParameter: number) {
      const routine = routines[index];
      return stack.push({ id: ++calls, routine, site: routine.first, base: 0, firstParameter });
    },
    step(site: number, depth: number, base: number, left: number) {
      const frame = frameAt(depth, base, left);
      frame.site = site;
      frame.left = thrown = undefined;
      if (profile && (request.stage !== 'call' || hasLoaded())) {
        profile.hits[site] = (profile.hits[site] ?? 0) + 1;
        profile.gas[site] ??= 0;
      }
      step(frame);
    },
    /** `end` is the function's last site, or -1 at the end of an inner block. */
    close(end: number, depth: number, base: number, left: number) {
      if (thrown || profile) return;
      const frame = frameAt(depth, base, left);
      if (!stops[frame.site].isReturn && end < 0) return;
      if (!stops[frame.site].isReturn) frame.site = end;
      keepValues(frame);
    },
    leave(bits: bigint, depth: number, base: number, left: number) {
      const frame = frameAt(depth, base, left);
      if (!stops[frame.site].isReturn) frame.site = frame.routine.end;
      step(frame, 'return', () => reader.result(frame, bits));
      stack.pop();
    },
    place(local: number, address: number) {
      (stack.at(-1)!.places ??= {})[local] = address;
    },
  } satisfies Record<Hook, Imports[string]>;

  return {
    imports: Object.fromEntries(Object.entries(hooks).map(([hook, run]) => [importOf(hook), run])),
    steps: () => count,

    onThrow(text: string): void {
      thrown = { text };
      for (const frame of stack.slice(-NEAR)) keepValues(frame);
    },

    /** `line` is that of a fault. It gets a step if it had none, as a loop's update or a closing brace has not. */
    finish(gas: number, line?: number): Recording {
      settleGas(allGas - gas);
      const frame = stack.at(-1);
      const isOnLine = (site: number) =>
        stops[site].site.line <= line! && line! <= stops[site].site.lastLine;
      if (frame && line && !thrown && count > 0 && count < to && !isOnLine(frame.site)) {
        const { first, end } = frame.routine;
        const site = [...stops.keys()].slice(first, end + 1).findLast(isOnLine);
        if (site !== undefined) addStep(Object.assign(frame, { site, left: undefined }));
      }
      const sites = stops.map(({ site }) => site);
      return {
        moments,
        timeline: Int32Array.from(timeline),
        depths: Int32Array.from(depths),
        sites,
        profile,
      };
    },
  };
}
