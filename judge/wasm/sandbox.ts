/** Runs jobs on any engine: top-level code once, and each case from a copy of what it left. */
import type { JsonText } from '../base/json.ts';
import { MB } from '../base/limits.ts';
import { Exited, type Guest, GuestThrew, Halted, type Recorder } from './guest.ts';
import type { Ending, Job, Outcome } from './job.ts';
import { copyLog, type Log, readLog, restoreLog } from './log.ts';
import {
  fillGaps,
  gasUsed,
  HeapExhausted,
  heapSize,
  isOutOfGas,
  type Machine,
  refuel,
  restoreSnapshot,
  type Snapshot,
  takeSnapshot,
} from './machine.ts';
import { roundTrip } from './round-trip.ts';
import type { Sandbox } from './runner.ts';
import { isHostOverflow, StackExhausted, type StackKind } from './stacks.ts';

interface Running extends Guest {
  stack: StackKind;
  blank: Snapshot;
  /** The latest libraries, loaded. The bug finder runs thousands of programs that share them. */
  supplied?: { key: string; snapshot: Snapshot };
}

/** A program after its top-level code has run. Every case starts from here. */
type Loaded =
  | {
      kind: 'ready';
      gas: number;
      heapBefore: number;
      snapshot: Snapshot;
      log: Log;
      recorder?: Recorder;
    }
  | { kind: 'failed'; failure: Outcome };

export function sandboxOf(guest: Guest, stack: StackKind): Sandbox {
  const running: Running = { ...guest, stack, blank: takeSnapshot(guest.machine) };
  let latest: { key: string; loaded: Loaded } | undefined;
  let worn = false;

  async function loadedFor(job: Job): Promise<Loaded> {
    const { program, gasLimit, record } = job;
    // A recording of top-level code is made while loading, so each request loads anew.
    const recorded = record?.stage === 'top-level' ? record : !!record;
    const key = JSON.stringify([program.key, program.variant, gasLimit, recorded]);
    if (latest?.key !== key) latest = { key, loaded: await load(running, job) };
    return latest.loaded;
  }

  return {
    async run(job) {
      const outcome = await runCase(running, await loadedFor(job), job);
      const { ending, memory } = outcome;
      const wentDeep = ending.kind === 'threw' && ending.error === guest.stackOverflow.error;
      worn = memory > 128 * MB || wentDeep;
      return outcome;
    },
    isWorn: () => worn,
  };
}

async function supply(guest: Running, libraries: string[]): Promise<void> {
  const key = libraries.join();
  if (key && guest.supplied?.key !== key) {
    restoreSnapshot(guest.machine, guest.blank);
    await guest.supply(libraries);
    guest.supplied = { key, snapshot: takeSnapshot(guest.machine) };
  }
  restoreSnapshot(guest.machine, key ? guest.supplied!.snapshot : guest.blank);
}

async function load(guest: Running, { program, gasLimit, record }: Job): Promise<Loaded> {
  const { machine, log } = guest;
  const runsWhole = program.calling.kind === 'stdio';
  await supply(guest, program.libraries);
  log.written = 0;

  const cost = { gas: 0, heap: 0 };
  let heapBefore = 0;
  let recorder: Recorder | undefined;
  const recordsLoading = record?.stage === 'top-level' && !runsWhole;
  const ending = await endingOf(guest, async (): Promise<Ending | undefined> => {
    await guest.install?.(program);
    recorder = record && (await guest.installRecorder());
    if (recordsLoading) await recorder?.begin(record);
    heapBefore = fillGaps(machine);
    if (!runsWhole) await metered(machine, cost, gasLimit, 0, () => guest.runTopLevel(program));
    return (await guest.choose(program)) ? undefined : { kind: 'missing' };
  });
  const { gas } = cost;
  if (!ending) {
    const snapshot = takeSnapshot(machine);
    return { kind: 'ready', gas, heapBefore, snapshot, log: copyLog(log), recorder };
  }
  const memory = cost.heap - heapBefore;
  const failure: Outcome = {
    ending,
    loaded: false,
    gas: 0,
    loadGas: gas,
    memory,
    log: readLog(log),
  };
  if (recorder && recordsLoading) failure.recording = await recorder.finish(cost.gas);
  return { kind: 'failed', failure };
}

async function runCase(guest: Running, loaded: Loaded, job: Job): Promise<Outcome> {
  if (loaded.kind === 'failed') return loaded.failure;
  const { machine, log } = guest;
  const { gas: loadGas, recorder } = loaded;
  const { calling } = job.program;
  restoreLog(log, loaded.log);

  const cost = { gas: 0, heap: 0 };
  const conversation = job.converse?.();
  const call = async (args: JsonText): Promise<Ending> => {
    restoreSnapshot(machine, loaded.snapshot);
    if (job.record) await recorder?.begin(job.record);
    return endingOf(guest, async () => {
      await guest.prepare(args, job.program, conversation);
      const limit = Math.min(job.gasLimit, loadGas + (job.callLimit ?? Infinity));
      await metered(machine, cost, limit, loadGas + cost.gas, () => guest.invoke(job.program));
      return guest.returned();
    });
  };
  // A recording lives in the guest's memory, so there both legs run in one copy.
  const hasLegs = calling.kind === 'function' && calling.inverse && !job.record;
  const ending = await (hasLegs ? roundTrip(calling, job.args, call) : call(job.args));
  const memory = Math.max(0, cost.heap - loaded.heapBefore);
  const outcome: Outcome = {
    ending,
    loaded: true,
    gas: cost.gas,
    loadGas,
    memory,
    log: readLog(log),
  };
  if (conversation) outcome.dialogue = conversation.close();
  return recorder ? { ...outcome, recording: await recorder.finish(cost.gas) } : outcome;
}

/** Runs the user's code on the user's account. */
async function metered(
  machine: Machine,
  cost: { gas: number; heap: number },
  limit: number,
  usedBefore: number,
  run: () => Promise<unknown>,
): Promise<void> {
  refuel(machine, limit - usedBefore, usedBefore);
  try {
    await run();
  } finally {
    cost.gas += Math.min(gasUsed(machine), limit - usedBefore);
    cost.heap = Math.max(cost.heap, heapSize(machine));
  }
  // The meter traps only at loops and calls, so the last few steps can overdraw it unnoticed.
  if (isOutOfGas(machine)) throw new Error('Out of gas');
  refuel(machine);
}

/** Turns each way in which `run` can be cut short into an ending, or into a fault. */
async function endingOf<T>(guest: Running, run: () => Promise<T>): Promise<T | Ending> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof Halted) return { kind: 'halted' };
    if (isOutOfGas(guest.machine)) return { kind: 'out-of-gas' };
    if (error instanceof HeapExhausted) return { kind: 'out-of-memory' };
    if (error instanceof StackExhausted) return guest.stackOverflow;
    if (isHostOverflow(error) && guest.stack !== 'small') return guest.stackOverflow;

    refuel(guest.machine);
    if (error instanceof GuestThrew) return endingOf(guest, () => guest.threw(error.thrown));
    if (!(error instanceof Exited)) throw error;
    if (error.status === 0) return endingOf(guest, guest.returned);
    const message = `The program exited with status ${error.status}.`;
    return { kind: 'threw', error: 'Exit', message, status: error.status };
  }
}
