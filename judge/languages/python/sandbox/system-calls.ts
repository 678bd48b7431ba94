/** All that Python can ask of an operating system. None of it reaches the real one. */
import { GAS_PER_SECOND, OUTPUT_LIMIT } from '../../../base/limits.ts';
import { Exited, Halted } from '../../../wasm/guest.ts';
import { appendToLog, gasToWrite, type Log } from '../../../wasm/log.ts';
import {
  charge,
  HeapExhausted,
  type Machine,
  type Pointer,
  readClock,
} from '../../../wasm/machine.ts';
import { STAT } from './build-facts.ts';

/** What stands behind the file descriptors during one case. */
export interface Streams {
  /** By descriptor. Standard input is the first. */
  open: { bytes: Uint8Array; position: number }[];
  /** What can be opened. With these, any other file can be written, to the log. */
  files?: Record<string, string>;
  /** Absent where standard output is only a log. */
  output?: { parts: Uint8Array[]; size: number };
  log: Log;
  /** In a replay, it takes what the recorder writes. */
  record?: (bytes: Uint8Array) => void;
  tick?: (site: number, isNew: boolean) => void;
}

const [STDOUT, STDERR] = [1, 2];
const MOST_DESCRIPTORS = 20;
const FOR_WRITING = 0b11;

/** guest/recorder.py writes here, seeks to each site of a profile, and closes it to halt the run. */
const RECORDING = 3;

const ERRNO = { badDescriptor: 8, noSuchFile: 44, notSupported: 52, notSeekable: 70 };
const [REGULAR_FILE, PIPE] = [0o100444, 0o10644];
const DEVICES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];
const CALL_GAS = 900;
const DAY = 86_400_000;

const decoder = new TextDecoder();

export function readCString({ bytes }: Machine, start: Pointer): string {
  return decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
}

export function systemCalls(
  module: WebAssembly.Module,
  streams: Streams,
  machine: () => Machine,
): WebAssembly.Imports {
  const answered: Record<string, unknown> = {
    ...files(streams, machine),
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
  if (/^__syscall_(\w*stat\w*|faccessat|readlinkat)$/.test(name)) return () => -ERRNO.noSuchFile;
  if (/^__syscall_|^_emscripten_system$/.test(name)) return () => -ERRNO.notSupported;
  return () => {
    throw new Error(`Python called the import "${name}"`);
  };
}

function files(streams: Streams, machine: () => Machine) {
  const setLong = (at: Pointer, value: number) => machine().words.set([value, 0], at / 4);

  /** Passes over the buffers of an `iovec` list, and notes how many bytes `use` took in all. */
  function transfer(
    list: Pointer,
    count: number,
    total: Pointer,
    use: (buffer: Uint8Array) => number,
  ) {
    const { bytes, words } = machine();
    let done = 0;
    for (let at = list / 4; count-- > 0; at += 2)
      done += use(bytes.subarray(words[at], words[at] + words[at + 1]));
    words[total / 4] = done;
    return 0;
  }

  function write(fd: number, buffer: Uint8Array): number {
    const { output, log, record } = streams;
    charge(machine(), gasToWrite(buffer));
    if (fd === RECORDING) record!(buffer);
    else if (fd === STDERR || !output) appendToLog(log, buffer);
    else if ((output.size += buffer.length) > OUTPUT_LIMIT) throw new HeapExhausted();
    else output.parts.push(buffer.slice());
    return buffer.length;
  }

  function read(file: Streams['open'][number], buffer: Uint8Array): number {
    const piece = file.bytes.subarray(file.position, file.position + buffer.length);
    charge(machine(), piece.length >> 2);
    buffer.set(piece);
    file.position += piece.length;
    return piece.length;
  }

  const isOpen = (fd: number) => fd <= STDERR || fd in streams.open;
  const isWritable = (fd: number) =>
    fd === STDOUT || fd === STDERR || (fd === RECORDING && streams.record);
  return {
    fd_write: (fd: number, list: Pointer, count: number, total: Pointer) =>
      isWritable(fd)
        ? transfer(list, count, total, (buffer) => write(fd, buffer))
        : ERRNO.badDescriptor,
    fd_read: (fd: number, list: Pointer, count: number, total: Pointer) =>
      streams.open[fd]
        ? transfer(list, count, total, (buffer) => read(streams.open[fd], buffer))
        : ERRNO.badDescriptor,
    fd_seek(fd: number, offset: bigint, whence: number, result: Pointer) {
      if (fd === RECORDING && streams.tick) {
        streams.tick(Number(offset), whence > 0);
        setLong(result, 0);
        return 0;
      }
      const file = streams.open[fd];
      if (!file) return ERRNO.notSeekable;
      const base = [0, file.position, file.bytes.length][whence] ?? 0;
      file.position = Math.max(0, base + Number(offset));
      setLong(result, file.position);
      return 0;
    },
    fd_close(fd: number) {
      if (fd === RECORDING && streams.record) throw new Halted();
      return 0;
    },
    // It asks whether the descriptor is a socket.
    _try_fcntl64: () => 0,
    __syscall_fcntl64: (fd: number) => (isOpen(fd) ? 0 : -ERRNO.badDescriptor),
    __syscall_openat(_folder: number, at: Pointer, flags: number) {
      const { files, open } = streams;
      const path = readCString(machine(), at);
      if (DEVICES.includes(path)) return DEVICES.indexOf(path);
      if (files && flags & FOR_WRITING) return STDERR;
      if (typeof files?.[path] !== 'string' || open.length > MOST_DESCRIPTORS)
        return -ERRNO.noSuchFile;
      const fd = Math.max(open.length, RECORDING + 1);
      open[fd] = { bytes: new TextEncoder().encode(files[path]), position: 0 };
      return fd;
    },
    __syscall_fstat64(fd: number, stat: Pointer) {
      if (!isOpen(fd)) return -ERRNO.badDescriptor;
      machine().bytes.fill(0, stat, stat + STAT.size);
      machine().words[(stat + STAT.mode) / 4] = streams.open[fd] ? REGULAR_FILE : PIPE;
      setLong(stat + STAT.length, streams.open[fd]?.bytes.length ?? 0);
      return 0;
    },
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
