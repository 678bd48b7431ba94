import { MB } from '../../../base/limits.ts';
import type { Ending, Job, Outcome, Program } from '../../../wasm/job.ts';
import { copyLog, type Log, newLog, readLog, restoreLog } from '../../../wasm/log.ts';
import type { OpenSandbox } from '../../../wasm/runner.ts';
import { isHostOverflow, StackExhausted, type StackKind } from '../../../wasm/stacks.ts';
import harnessScript from '../guest/harness.ts?guest';
import { Exited, hostFunctions } from './host-functions.ts';
import { scriptOf } from './libraries.ts';
import {
  fillGaps,
  gasUsed,
  HeapExhausted,
  heapSize,
  isOutOfGas,
  type Machine,
  type Pointer,
  refuel,
  restoreSnapshot,
  type Snapshot,
  startMachine,
  takeSnapshot,
} from './machine.ts';
import { Halted, installRecorder, type Recorder } from './recorder.ts';
import { SOLUTION_FILE } from './solution-file.ts';
import {
  call,
  evaluate,
  GuestThrew,
  newRealm,
  newString,
  readString,
  type Realm,
  runJobs,
} from './values.ts';

const STEPS = [
  'install',
  'addLibrary',
  'choose',
  'prepare',
  'invoke',
  'returned',
  'threw',
] as const;

interface Sandbox {
  machine: Machine;
  stack: StackKind;
  /** The harness has a realm of its own, where built-ins that the user patches cannot confuse it. */
  judge: Realm;
  user: Realm;
  harness: Record<(typeof STEPS)[number], Pointer>;
  log: Log;
  blank: Snapshot;
  loaded?: Loaded;
}

/** A program after its top-level code has run. Every case starts from here. */
interface Loaded {
  key: string;
  /** The jobs of a batch share this object, which spares making the key. */
  program: Program;
  gas: number;
  heapBefore: number;
  state:
    | { kind: 'ready'; snapshot: Snapshot; log: Log; recorder?: Recorder }
    | { kind: 'failed'; failure: Outcome };
}

export const openQuickJs: OpenSandbox = async (files, stack) => {
  const module = await files.module(stack === 'unwinding' ? 'quickjs-deep.wasm' : 'quickjs.wasm');
  const sandbox = await openSandbox(module, stack);
  let worn = false;
  return {
    async run(job) {
      const outcome = await runJob(sandbox, job);
      worn = outcome.memory > 128 * MB || isStackOverflow(outcome.ending);
      return outcome;
    },
    isWorn: () => worn,
  };
};

const STACK_OVERFLOW: Ending = {
  kind: 'threw',
  error: 'InternalError',
  message: 'InternalError: stack overflow',
};

const isStackOverflow = (ending: Ending): boolean =>
  ending.kind === 'threw' && ending.message.includes('stack overflow');

async function openSandbox(module: WebAssembly.Module, stack: StackKind): Promise<Sandbox> {
  const machine = await startMachine(module, stack);
  const [judge, user] = [newRealm(machine), newRealm(machine)];
  const log = newLog();
  await evaluate(judge, `var harness = ${harnessScript}`, 'harness');
  const harness = {} as Sandbox['harness'];
  for (const step of STEPS) harness[step] = await evaluate(judge, `harness.${step}`, 'harness');
  const userGlobal = machine.api.getGlobal(user.context);
  await call(judge, harness.install, userGlobal, ...hostFunctions(judge, log));
  return { machine, stack, judge, user, harness, log, blank: takeSnapshot(machine) };
}

async function runJob(sandbox: Sandbox, job: Job): Promise<Outcome> {
  const { machine, judge, log } = sandbox;
  // A recording of top-level code is made while loading, so each request loads anew.
  const recorded = job.record?.stage === 'top-level' ? job.record : !!job.record;
  const key = JSON.stringify([job.gasLimit, recorded]);
  const { program } = job;
  const isLoaded = ({ loaded }: Sandbox) =>
    loaded?.key === key &&
    (loaded.program === program || JSON.stringify(loaded.program) === JSON.stringify(program));
  const loaded = isLoaded(sandbox) ? sandbox.loaded! : await load(sandbox, job);
  sandbox.loaded = { ...loaded, key, program };
  const { state, gas: loadGas, heapBefore } = loaded;
  if (state.kind === 'failed') return state.failure;

  restoreSnapshot(machine, state.snapshot);
  restoreLog(log, state.log);
  if (job.record) await state.recorder?.begin(job.record);
  const cost = { gas: 0, heap: 0 };
  const ending = await endingOf(sandbox, async () => {
    await call(judge, sandbox.harness.prepare, newString(judge, job.args));
    await metered(sandbox, cost, job.gasLimit, loadGas, () => invoke(sandbox, job.program));
    return returned(sandbox);
  });
  const memory = Math.max(0, cost.heap - heapBefore);
  const outcome = { ending, loaded: true, gas: cost.gas, loadGas, memory, log: readLog(log) };
  return state.recorder ? { ...outcome, recording: await state.recorder.finish() } : outcome;
}

/** A program on standard input has no function: each case runs the whole of it. */
const runsWhole = ({ calling }: Program): boolean => calling.kind === 'stdio';

async function invoke({ judge, user, harness }: Sandbox, program: Program): Promise<void> {
  if (runsWhole(program)) {
    await evaluate(user, program.code, SOLUTION_FILE);
    await runJobs(user);
  }
  await call(judge, harness.invoke);
}

const returned = async ({ judge, harness }: Sandbox): Promise<Ending> => ({
  kind: 'returned',
  value: readString(judge, await call(judge, harness.returned)),
});

async function load(
  sandbox: Sandbox,
  { program, gasLimit, record }: Job,
): Promise<Omit<Loaded, 'key' | 'program'>> {
  const { machine, judge, user, harness, log } = sandbox;
  restoreSnapshot(machine, sandbox.blank);
  log.written = 0;
  for (const name of program.libraries) {
    const script = await scriptOf(name);
    await call(judge, harness.addLibrary, await evaluate(user, script, name));
  }

  const recorder =
    record && (await installRecorder(judge, machine.api.getGlobal(user.context), log));
  const loadRecorder = record?.stage === 'top-level' && !runsWhole(program) ? recorder : undefined;
  if (record) await loadRecorder?.begin(record);

  const heapBefore = fillGaps(machine);
  const cost = { gas: 0, heap: 0 };
  const ending = await endingOf(sandbox, async (): Promise<Ending | undefined> => {
    const code = runsWhole(program) ? '' : program.code;
    await metered(sandbox, cost, gasLimit, 0, () => evaluate(user, code, SOLUTION_FILE));
    return (await chooseFunction(sandbox, program)) ? undefined : { kind: 'missing' };
  });
  const { gas } = cost;
  if (!ending) {
    return {
      gas,
      heapBefore,
      state: { kind: 'ready', snapshot: takeSnapshot(machine), log: copyLog(log), recorder },
    };
  }
  const memory = cost.heap - heapBefore;
  const failure = { ending, loaded: false, gas: 0, loadGas: gas, memory, log: readLog(log) };
  const recording = await loadRecorder?.finish();
  return {
    gas,
    heapBefore,
    state: { kind: 'failed', failure: recording ? { ...failure, recording } : failure },
  };
}

async function chooseFunction(sandbox: Sandbox, { calling }: Program): Promise<boolean> {
  const { judge, user, harness } = sandbox;
  // A top-level `const` or `class` is no property of the global object. Only a script can see it.
  const read = (name: string) =>
    evaluate(user, `typeof ${name} === 'undefined' ? undefined : ${name}`, 'harness');
  const candidates =
    calling.kind === 'stdio' ? [] : [await read(calling.name), await read('Solution')];
  const found = await call(
    judge,
    harness.choose,
    newString(judge, JSON.stringify(calling)),
    ...candidates,
  );
  return readString(judge, found) === 'true';
}

/** Runs the user's code, and whatever promise callbacks it leaves, on the user's account. */
async function metered(
  { machine, user }: Sandbox,
  cost: { gas: number; heap: number },
  limit: number,
  usedBefore: number,
  start: () => Promise<unknown>,
): Promise<void> {
  refuel(machine, limit - usedBefore, usedBefore);
  try {
    await start();
    await runJobs(user);
  } finally {
    cost.gas = Math.min(gasUsed(machine), limit - usedBefore);
    cost.heap = heapSize(machine);
  }
  // The meter traps only at loops and calls, so the last few steps can overdraw it unnoticed.
  if (isOutOfGas(machine)) throw new Error('Out of gas');
  refuel(machine);
}

/** Turns each way in which `run` can be cut short into an ending, or into a fault. */
async function endingOf<T>(sandbox: Sandbox, run: () => Promise<T>): Promise<T | Ending> {
  const { machine, judge, harness } = sandbox;
  try {
    return await run();
  } catch (error) {
    if (error instanceof Halted) return { kind: 'halted' };
    if (isOutOfGas(machine)) return { kind: 'out-of-gas' };
    if (error instanceof HeapExhausted) return { kind: 'out-of-memory' };
    if (error instanceof Exited) {
      refuel(machine);
      if (error.status === 0) return endingOf(sandbox, () => returned(sandbox));
      return {
        kind: 'threw',
        error: 'Exit',
        message: `The program exited with status ${error.status}.`,
      };
    }
    const isTooDeep =
      error instanceof StackExhausted || (isHostOverflow(error) && sandbox.stack !== 'small');
    if (isTooDeep) return STACK_OVERFLOW;
    if (!(error instanceof GuestThrew)) throw error;
    refuel(machine);
    return endingOf(sandbox, async (): Promise<Ending> => {
      const description = readString(judge, await call(judge, harness.threw, error.thrown));
      return { kind: 'threw', ...JSON.parse(description) };
    });
  }
}
