/** Runs one build of a program on one case. */
import type { JsonText } from '../../../base/json.ts';
import { clip } from '../../../base/text.ts';
import type { Surroundings } from '../../../problem/calling.ts';
import type { Dialogue } from '../../../wasm/dialogue.ts';
import type { Ending, Job, Program } from '../../../wasm/job.ts';
import { type Log, readLog } from '../../../wasm/log.ts';
import type { Recording, RecordRequest } from '../../../wasm/recording.ts';
import { isHostOverflow, StackExhausted, type StackKind } from '../../../wasm/stacks.ts';
import { DATA_START } from '../compile/flags.ts';
import { recorderOf } from '../replay/recorder.ts';
import type { TracedBinary } from '../replay/trace.ts';
import { exchangeOf } from './exchange.ts';
import { CALLS_PER_STACK, gatesOf, StackFull, TooDeep } from './gates.ts';
import { type Imports, type Loaded, type Machine, SIZES, startMachine } from './machine.ts';
import { crash, Ended, fault, Outgrown, type Process } from './process.ts';
import { sanitizersOf, type Suspicions } from './sanitizers.ts';
import { systemOf } from './system.ts';

export interface Trial extends Pick<Job, 'converse'> {
  program: Program;
  args: JsonText;
  gasLimit: number;
  /** The byte that a checked build's new variables hold. */
  fill: number;
  /** For a traced build. */
  record?: RecordRequest;
}

export interface Ran extends Suspicions {
  ending: Ending;
  gas: number;
  memory: number;
  log: string;
  /** Its globals were made. */
  loaded: boolean;
  recording?: Recording;
  dialogue?: Dialogue;
  /** How many steps had been recorded when `unsetLine` was met. */
  unsetSteps?: number;
}

/** For passing the case and the answer, which is not the user's cost. It is finite, as their types may be their own. */
const HOUSEKEEPING_GAS = 4e9;

/** The library's own static data is within this. */
const USUAL_DATA = 64 * 1024;

export const STACK_OVERFLOW = 'StackOverflow';
export const TOO_DEEP = 'Stack overflow: calls nest too deeply, or a local array is too large.';

const decoder = new TextDecoder();

/** Such as `St12out_of_range`. Only plain names are read. */
function demangled(name: string): string {
  const last = /(?:^|\D)(\d+)([A-Za-z_]\w*)$/.exec(name.replace('3__2', ''));
  const builtIn: Record<string, string> = {
    i: 'int',
    x: 'long long',
    l: 'long',
    b: 'bool',
    d: 'double',
    PKc: 'const char*',
  };
  if (name.includes('basic_string')) return 'string';
  return last ? last[2].slice(0, Number(last[1])) : (builtIn[name] ?? name);
}

function meterOf({ exports: { gas } }: Machine, limit: number) {
  /** What is left of the budget that is not in use. */
  let [aside, isPaused] = [BigInt(HOUSEKEEPING_GAS), false];
  gas.value = BigInt(limit);
  const pause = (wanted: boolean) => () => {
    if (isPaused !== wanted) [gas.value, aside, isPaused] = [aside, gas.value, wanted];
  };
  const left = (): bigint => (isPaused ? aside : gas.value);
  return {
    imports: { __judge_pause: pause(true), __judge_resume: pause(false) },
    used: () => Math.min(limit, limit - Number(left())),
    isEmpty: () => left() < 0n || gas.value < 0n,
  };
}

async function runOn(
  machine: Machine,
  enter: ReturnType<typeof gatesOf>['enter'],
  trial: Trial,
  log: Log,
  stack: StackKind,
): Promise<Ran> {
  const { exports, bytes, view, size, heapStart } = machine;
  const { calling, variant = -1 } = trial.program;
  const isLargest = size === SIZES.at(-1);
  machine.reset(trial.fill);
  log.written = 0;
  const meter = meterOf(machine, Math.floor(Math.min(trial.gasLimit, size.gas)));
  const process: Process = {
    machine,
    view,
    log,
    bytesAt(address, length) {
      if (address < 0n || length < 0 || Number(address) + length > bytes.length) throw crash();
      return bytes.subarray(Number(address), Number(address) + length);
    },
    textAt(address) {
      const start = process.bytesAt(address, 0).byteOffset;
      const text = bytes.subarray(start, start + 1000);
      return decoder.decode(text.includes(0) ? text.subarray(0, text.indexOf(0)) : text);
    },
    allocate: (wanted) => Number(exports.malloc(BigInt(wanted))),
    gasUsed: meter.used,
    charge: (gas) => void (exports.gas.value -= BigInt(gas)),
  };

  const [input, given]: [string?, Surroundings?] =
    calling.kind === 'stdio' ? JSON.parse(trial.args) : [];
  const files = { ...(calling.kind === 'stdio' && calling.files), ...given?.files };
  const conversation = trial.converse?.();
  const namedFiles = calling.kind === 'stdio' ? calling.namedFiles : undefined;
  const system = systemOf(process, input, { ...given, files, namedFiles, conversation });
  const exchange = calling.kind === 'stdio' ? undefined : exchangeOf(process, calling, trial.args);
  const hasLoaded = () => exchange?.hasBegun() ?? true;
  const { trace } = (trial.record ? trial.program.binaries!.traced : {}) as TracedBinary;
  const recorder = trace && recorderOf(process, trace, trial.record!, hasLoaded);
  const suspicions: Suspicions & Pick<Ran, 'unsetSteps'> = {};
  const sanitizers = sanitizersOf(process, suspicions);
  const here = (): number | undefined => exports.line.value || undefined;
  let thrown: Ending | undefined;
  const imports: Imports = {
    ...meter.imports,
    ...system.imports,
    ...exchange?.imports,
    ...sanitizers,
    ...recorder?.imports,
    __judge_read_fill() {
      suspicions.unsetSteps ??= recorder?.steps();
      sanitizers.__judge_read_fill();
    },
    __judge_extend_heap(end: bigint) {
      if (end > machine.heapEnd)
        throw isLargest ? new Ended({ kind: 'out-of-memory' }) : new Outgrown();
    },
    __judge_throwing(type: bigint, what: bigint) {
      const error = demangled(process.textAt(type));
      const message = `Uncaught ${error}${what ? `: ${clip(process.textAt(what), 500)}` : '.'}`;
      thrown = { kind: 'threw', error, message, line: here() };
      recorder?.onThrow(message.replace(/^Uncaught |\.$/g, ''));
    },
    __judge_abort(why: bigint) {
      throw why || !thrown
        ? fault('Abort', why ? process.textAt(why) : 'The program called terminate().')
        : new Ended(thrown);
    },
    __judge_exit(status: number) {
      const message = `The program exited with status ${status}${exchange ? ', before its answer' : ''}.`;
      throw new Ended(
        status === 0 && !exchange
          ? { kind: 'returned', value: '' }
          : { kind: 'threw', error: 'Exit', message, status },
      );
    },
  };

  /** Destructors would run as an error of the host's passes them, so the run is settled when it is thrown. */
  let settled: { error: unknown; gas: number; isOutOfGas: boolean; line?: number } | undefined;
  const settle = (error: unknown) => {
    settled ??= { error, gas: meter.used(), isOutOfGas: meter.isEmpty(), line: here() };
    exports.gas.value = -1n;
  };
  machine.imports = imports;
  machine.onError = settle;
  await enter('start', Number(!!exchange), BigInt(heapStart), variant).then(
    () => settle(undefined),
    settle,
  );
  const { error, gas, isOutOfGas, line } = settled!;
  const isStackFull =
    exports.stackPointer.value < exports.stackLimit.value || error instanceof StackExhausted;
  const needsMore =
    isStackFull || error instanceof Outgrown || (isOutOfGas && size.gas < trial.gasLimit);
  if (needsMore && !isLargest) throw new Outgrown();
  if (error instanceof TooDeep) throw new TooDeep(line);
  const overflows =
    !isStackFull &&
    error instanceof Error &&
    !(error instanceof Ended) &&
    isHostOverflow(error) &&
    /stack|recursion/i.test(error.message);
  if (overflows && stack !== 'large') throw isLargest ? new StackFull(line) : new Outgrown();

  const isFault = error instanceof Ended ? error.ending.kind === 'threw' : !!error && !isOutOfGas;
  // Flushing writes over the stack.
  const seen = {
    loaded: hasLoaded(),
    recording: recorder?.finish(gas, isFault ? line : undefined),
  };

  // What was printed before a crash is wanted most of all, but the library's own data may be ruined by then.
  let memory = 0;
  try {
    [exports.gas.value, exports.stackPointer.value] = [
      BigInt(HOUSEKEEPING_GAS),
      BigInt(heapStart - 8),
    ];
    [exports.depth.value, exports.boundary.value] = [0, 100];
    memory = Math.max(0, Number(exports.heapTop()) - heapStart);
    exports.flush();
  } catch (late) {
    if (!(late instanceof Ended || late instanceof WebAssembly.RuntimeError)) throw late;
    if (
      late instanceof Ended &&
      !isOutOfGas &&
      error instanceof Ended &&
      error.ending.kind === 'returned'
    )
      return { ending: late.ending, gas, memory, log: readLog(log), ...seen };
  }

  function endingOf(): Ending {
    if (isOutOfGas) return { kind: 'out-of-gas' };
    if (isStackFull || overflows)
      return {
        kind: 'threw',
        error: STACK_OVERFLOW,
        message: TOO_DEEP,
        line,
      };
    if (error instanceof WebAssembly.Exception) return thrown!;
    if (error === undefined) return { kind: 'returned', value: exchange?.answer() ?? 'null' };
    // A stray write may have the host read outside the memory.
    const isCrash = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    if (!isCrash && !(error instanceof Ended)) throw error;
    const { ending } = error instanceof Ended ? error : crash();
    if (ending.kind === 'returned' && !exchange)
      return { ...ending, value: JSON.stringify(system.printed()) };
    return ending.kind === 'threw' ? { line, ...ending } : ending;
  }
  const talk = conversation && { dialogue: conversation.close() };
  return { ending: endingOf(), gas, memory, log: readLog(log), ...suspicions, ...seen, ...talk };
}

/** Keeps the small machines of a build, and runs each trial on the first that it fits. */
export function runnerOf(
  loaded: Loaded,
  stack: StackKind,
  log: Log,
): (trial: Trial) => Promise<Ran> {
  const data = loaded.dataEnd - DATA_START;
  let [calls, ...fewerCalls] = CALLS_PER_STACK;
  async function open(size: (typeof SIZES)[number]) {
    const { gate, enter } = gatesOf(stack, size, calls, () => machine);
    const machine: Machine = await startMachine(loaded, size, gate);
    return { machine, enter };
  }
  const kept: Awaited<ReturnType<typeof open>>[] = [];

  return async function run(trial) {
    for (const [at, size] of SIZES.entries()) {
      if (data > size.data || trial.args.length > size.input) continue;
      const { machine, enter } =
        size === SIZES.at(-1) ? await open(size) : (kept[at] ??= await open(size));
      try {
        const ran = await runOn(machine, enter, trial, log, stack);
        return { ...ran, memory: ran.memory + Math.max(0, data - USUAL_DATA) };
      } catch (error) {
        if (error instanceof StackFull && stack === 'switching' && fewerCalls.length > 0) {
          [calls, ...fewerCalls] = fewerCalls;
          return run(trial);
        }
        if (!(error instanceof Outgrown)) throw error;
      }
    }
    return { ending: { kind: 'out-of-memory' }, gas: 0, memory: data, log: '', loaded: true };
  };
}
