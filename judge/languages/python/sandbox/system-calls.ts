/** All that Python can ask of an operating system. None of it reaches the real one. */
import { GAS_PER_SECOND } from '../../../base/limits.ts';
import { Exited } from '../../../wasm/guest.ts';
import {
  charge,
  HeapExhausted,
  type Machine,
  type Pointer,
  readClock,
} from '../../../wasm/machine.ts';
import { descriptorCalls, ERRNO, pathCalls } from './file-calls.ts';
import type { Streams } from './streams.ts';

const CALL_GAS = 900;
const DAY = 86_400_000;

export function systemCalls(
  module: WebAssembly.Module,
  streams: Streams,
  machine: () => Machine,
): WebAssembly.Imports {
  const answered: Record<string, unknown> = {
    ...descriptorCalls(streams, machine),
    ...pathCalls(streams, machine),
    ...time(machine),
    ...process(machine),
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const answer = (answered[name] ?? refusal(from, name)) as (...args: unknown[]) => unknown;
    (imports[from] ??= {})[name] =
      kind === 'global'
        ? new WebAssembly.Global({ value: 'i32', mutable: true })
        : (...args: unknown[]) => {
            charge(machine(), CALL_GAS);
            return answer(...args);
          };
  }
  return imports;
}

/** A system call fails as on a machine that lacks it. The rest is Pyodide's bridge to JavaScript. */
function refusal(from: string, name: string): () => number {
  if (from.startsWith('wasi')) return () => ERRNO.notSupported;
  if (/^__syscall_|^_emscripten_system$/.test(name)) return () => -ERRNO.notSupported;
  return () => {
    throw new Error(`Python called the import "${name}"`);
  };
}

/** The clock runs on gas, in UTC. */
function time(machine: () => Machine) {
  const now = () => readClock(machine());
  function toFields(seconds: bigint, tm: Pointer): void {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const calendar = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay()];
    const dayOfYear = Math.floor((+date - Date.UTC(year, 0)) / DAY);
    machine().words.set([...clock, ...calendar, dayOfYear, 0, 0], tm / 4);
  }
  function fromFields(tm: Pointer): bigint {
    const [second, minute, hour, day, month, year] = new Int32Array(machine().bytes.buffer, tm, 6);
    const seconds = BigInt(Date.UTC(year + 1900, month, day, hour, minute, second) / 1000 || 0);
    toFields(seconds, tm);
    return seconds;
  }
  function setNanoseconds(at: Pointer, value: bigint): number {
    new DataView(machine().bytes.buffer).setBigInt64(at, value, true);
    return 0;
  }
  return {
    emscripten_date_now: now,
    // Only `sleep` reads this, over and over. Each reading costs a millisecond, so it is soon done.
    emscripten_get_now() {
      charge(machine(), GAS_PER_SECOND / 1000);
      return now();
    },
    clock_time_get: (_clock: number, _precision: bigint, at: Pointer) =>
      setNanoseconds(at, BigInt(Math.floor(now() * 1000)) * 1000n),
    clock_res_get: (_clock: number, at: Pointer) => setNanoseconds(at, 1000n),
    _gmtime_js: toFields,
    _localtime_js: toFields,
    _mktime_js: fromFields,
    _timegm_js: fromFields,
    _tzset_js() {},
  };
}

function process(machine: () => Machine) {
  const exit = (status: number) => {
    throw new Exited(status);
  };
  return {
    exit,
    proc_exit: exit,
    _abort_js: () => exit(134),
    __call_sighandler: (_handler: Pointer, signal: number) => exit(128 + signal),
    _emscripten_runtime_keepalive_clear() {},
    _setitimer_js: () => 0,
    emscripten_resize_heap() {
      throw new HeapExhausted();
    },
    // There is no entropy, so `random` gives the same numbers in every run.
    random_get(at: Pointer, length: number) {
      machine().bytes.fill(0x5a, at, at + length);
      return 0;
    },
    environ_sizes_get: (count: Pointer, size: Pointer) =>
      (machine().words[count / 4] = machine().words[size / 4] = 0),
    environ_get: () => 0,
    _emscripten_get_progname() {},
    _Py_emscripten_runtime: () => 0,
    Jsv_GetError_import: () => null,
    __hiwire_deduplicate_new: () => null,
  };
}
