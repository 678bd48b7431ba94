/** The optimised build is judged. The checked one runs beside it, on cheap cases and on any that fails. */
import { LRUCache } from 'lru-cache';
import type { JsonText } from '../../../base/json.ts';
import { once } from '../../../base/once.ts';
import type { Ending, Job, Outcome, Program } from '../../../wasm/job.ts';
import { newLog } from '../../../wasm/log.ts';
import { roundTrip } from '../../../wasm/round-trip.ts';
import type { OpenSandbox } from '../../../wasm/runner.ts';
import { FILL } from '../binary/body.ts';
import type { Mode } from '../compile/modes.ts';
import { TooDeep } from './gates.ts';
import { CRASH, UNINITIALISED } from './process.ts';
import { type Ran, runnerOf, STACK_OVERFLOW, TOO_DEEP, type Trial } from './run.ts';

/** A case that costs no more than this is always checked. Checking is some thirty times slower. */
const CHEAP_GAS = 100_000;

/** The checked build may use this much, whatever the problem's limit. Past that, it has found nothing. */
const CHECKING_GAS = { usual: 2e8, forAFailure: 6e9 };

/** The first fill makes a number very low. These make it 0, and very high. */
const OTHER_FILLS = [0, 0x5a];

type Run = (trial: Trial) => Promise<Ran>;

/** Both legs of a round trip, as one run. */
async function runCase(run: Run, trial: Trial): Promise<Ran> {
  const { calling } = trial.program;
  if (calling.kind !== 'function' || !calling.inverse) return run(trial);
  const all = { gas: 0, memory: 0, log: '', loaded: true };
  const ending = await roundTrip(calling, trial.args, async (args: JsonText) => {
    const { ending, gas, memory, log, ...suspicions } = await run({
      ...trial,
      args,
      gasLimit: trial.gasLimit - all.gas,
    });
    Object.assign(all, suspicions, {
      gas: all.gas + gas,
      memory: Math.max(all.memory, memory),
      log: all.log + log,
    });
    return ending;
  });
  return { ...all, ending };
}

/** Its limits are not the problem's, so running into one tells nothing. */
const isInconclusive = (ending: Ending): boolean =>
  ending.kind === 'threw' ? ending.error === STACK_OVERFLOW : ending.kind !== 'returned';

/** A checked build's frames are many times the judged one's, so the host may hold only the latter. */
function asOverflow(error: unknown): Ran {
  if (!(error instanceof TooDeep)) throw error;
  const ending: Ending = {
    kind: 'threw',
    error: STACK_OVERFLOW,
    message: TOO_DEEP,
    line: error.line,
  };
  return { ending, gas: 0, memory: 0, log: '', loaded: true };
}

const gist = (ending: Ending): string => (ending.kind === 'returned' ? ending.value : ending.kind);

const withOverflow = (ending: Ending, overflow?: string): Ending =>
  ending.kind === 'threw' && overflow
    ? { ...ending, message: `${ending.message}\n${overflow}` }
    : ending;

/** The judged ending, with what the checked build has to say of it. */
async function check(judged: Ending, runChecked: (fill: number) => Promise<Ran>): Promise<Ending> {
  const { ending, overflow, unsetLine } = await runChecked(FILL);
  if (isInconclusive(ending)) {
    const overflowsToo =
      ending.kind === 'threw' && judged.kind === 'threw' && judged.error === ending.error;
    return overflowsToo ? ending : judged;
  }
  const isDoubtful = unsetLine || gist(ending) !== gist(judged);
  for (const fill of isDoubtful ? OTHER_FILLS : []) {
    const other = (await runChecked(fill)).ending;
    if (!isInconclusive(other) && gist(other) !== gist(ending)) {
      const message = `The result depends on a variable that was never given a value${unsetLine ? ', which is read here' : ''}.`;
      return { kind: 'threw', error: UNINITIALISED, message, line: unsetLine };
    }
  }
  if (ending.kind === 'threw') {
    const isVaguer = judged.kind === 'threw' && ending.error === CRASH && judged.error !== CRASH;
    return isVaguer ? judged : withOverflow(ending, overflow);
  }
  // Even fills may cancel out, where the optimised build's leftovers do not.
  const unset =
    unsetLine && gist(ending) !== gist(judged)
      ? `Line ${unsetLine}: a variable that was never given a value is read here.`
      : undefined;
  const advice = overflow ?? unset;
  return judged.kind === 'returned' && advice ? { ...judged, advice } : judged;
}

/** A draft has only the checked build. No verdict comes from one. */
async function runDraft(runChecked: (fill: number) => Promise<Ran>): Promise<Outcome> {
  const { ending, gas, memory, log, unsetLine, dialogue } = await runChecked(FILL);
  const checked = unsetLine ? await check(ending, runChecked) : ending;
  return {
    ending: checked,
    loaded: true,
    gas,
    loadGas: 0,
    memory,
    log,
    ...(dialogue && { dialogue }),
  };
}

export const open: OpenSandbox = async (files, stack) => {
  const support = await files.module('cpp-support.wasm');
  const log = newLog();
  const runners = new LRUCache<string, () => Promise<Run>>({ max: 6 });

  function runnerFor({ key, binaries }: Program, mode: Mode): Promise<Run> {
    const [binary, name] = [binaries![mode], `${key} ${mode}`];
    const load = async () =>
      runnerOf({ ...binary, support, module: await WebAssembly.compile(binary.bytes) }, stack, log);
    if (!runners.has(name)) runners.set(name, once(load));
    return runners.get(name)!();
  }

  async function run({
    program,
    args,
    gasLimit,
    callLimit = Infinity,
    isSuspect,
    converse,
  }: Job): Promise<Outcome> {
    const runAs = async (mode: Mode, limit: number, fill = 0) =>
      runCase(await runnerFor(program, mode), { program, args, gasLimit: limit, fill, converse });
    const runChecked = (limit: number) => (fill: number) =>
      runAs('checked', limit, fill).catch(asOverflow);
    if (!('optimised' in program.binaries!))
      return runDraft(runChecked(Math.min(gasLimit, callLimit)));
    const {
      ending: judged,
      gas,
      memory,
      log,
      dialogue,
    } = await runAs('optimised', Math.min(gasLimit, callLimit));
    const hasFailed = isSuspect ? !judged.kind.startsWith('out-of') : judged.kind === 'threw';
    const canCheck = 'checked' in program.binaries!;
    const isCheap = judged.kind === 'returned' && gas <= CHEAP_GAS;
    const isChecked = canCheck && (hasFailed || isCheap || callLimit === 0);
    const limit = hasFailed ? CHECKING_GAS.forAFailure : CHECKING_GAS.usual;
    const ending = isChecked ? await check(judged, runChecked(limit)) : judged;
    return {
      ending,
      loaded: true,
      gas,
      loadGas: 0,
      memory,
      log,
      isUnchecked: canCheck && !isChecked,
      ...(dialogue && { dialogue }),
    };
  }

  /** Both legs of a round trip share one process here. */
  async function record(job: Job): Promise<Outcome> {
    const { program, args, gasLimit, callLimit = Infinity, record, converse } = job;
    const trial = {
      program,
      args,
      gasLimit: Math.min(gasLimit, callLimit),
      fill: FILL,
      record,
      converse,
    };
    const ran = await (await runnerFor(program, 'traced'))(trial);
    const { loaded, gas, memory, log, recording } = ran;
    const ending = withOverflow(ran.ending, ran.overflow);
    const outcome = { ending, loaded, gas, loadGas: 0, memory, log, recording };
    if (record!.kind !== 'timeline' || !recording || isInconclusive(ending)) return outcome;
    // One run cannot tell that an unset variable matters. Where it does, the replay ends at its first use.
    const judged = (await run({ ...job, callLimit: gas + CHEAP_GAS, isSuspect: true })).ending;
    if (judged.kind !== 'threw' || judged.error !== UNINITIALISED) return outcome;
    const [timeline, depths] = [recording.timeline, recording.depths].map((all) =>
      all.slice(0, ran.unsetSteps),
    );
    return { ...outcome, ending: judged, recording: { ...recording, timeline, depths } };
  }

  return { run: (job) => (job.record ? record(job) : run(job)), isWorn: () => false };
};
