/** The system calls on descriptors and paths. What is written to a file also goes to the log. */
import { KB, OUTPUT_LIMIT } from '../../../base/limits.ts';
import { Halted } from '../../../wasm/guest.ts';
import { appendToLog, gasToWrite } from '../../../wasm/log.ts';
import {
  charge,
  HeapExhausted,
  type Machine,
  type Pointer,
  readCString,
} from '../../../wasm/machine.ts';
import { STAT } from './build-facts.ts';
import {
  contentsOf,
  entryAt,
  type File,
  type Folder,
  namesIn,
  newFile,
  newFolder,
  writeAt,
} from './file-tree.ts';
import { type Opened, RECORDING, type Streams } from './streams.ts';

export const ERRNO = {
  badDescriptor: 8,
  exists: 20,
  invalid: 28,
  isFolder: 31,
  tooManyOpen: 33,
  tooLong: 37,
  noSuchFile: 44,
  notSupported: 52,
  notFolder: 54,
  notEmpty: 55,
  notSeekable: 70,
};

const OPEN = { write: 0o3, create: 0o100, onlyNew: 0o200, empty: 0o1000, append: 0o2000 };
const ONLY_FOLDER = 0o200000;
const MODES = { file: 0o100644, folder: 0o40755, pipe: 0o10644 };
/** Offsets into a `struct dirent`. */
const DIRENT = { size: 280, length: 16, type: 18, name: 19 };
const DIRENT_TYPES = { folder: 4, file: 8 };

const DEVICES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];
const MOST_DESCRIPTORS = 256;
const LONGEST_NAME = 255;
/** What a new file or folder counts for, however empty. */
const ENTRY_BYTES = 4 * KB;

const encoder = new TextEncoder();
const NEWLINE = encoder.encode('\n');

function hold(streams: Streams, bytes: number): void {
  if ((streams.held += bytes) > OUTPUT_LIMIT) throw new HeapExhausted();
}

function newDescriptor({ open }: Streams, opened: Opened): number {
  let fd = RECORDING + 1;
  while (open[fd]) fd++;
  if (fd >= MOST_DESCRIPTORS) return -ERRNO.tooManyOpen;
  open[fd] = opened;
  return fd;
}

const setLong = ({ words }: Machine, at: Pointer, value: number): void =>
  words.set([value, 0], at / 4);

function describe(machine: Machine, stat: Pointer, mode: number, length = 0): number {
  machine.bytes.fill(0, stat, stat + STAT.size);
  machine.words[(stat + STAT.mode) / 4] = mode;
  setLong(machine, stat + STAT.length, length);
  return 0;
}

export function descriptorCalls(streams: Streams, machine: () => Machine) {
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

  function store(file: File, position: number, buffer: Uint8Array): void {
    hold(streams, Math.max(0, position + buffer.length - file.size));
    writeAt(file, position, buffer);
  }

  /** What is written to one file does not go on with the line of another. */
  function logFor(file: File | undefined, buffer: Uint8Array): void {
    if (buffer.length === 0) return;
    const { log, openLine } = streams;
    if (openLine && openLine.file !== file) appendToLog(log, NEWLINE);
    appendToLog(log, buffer);
    streams.openLine = buffer.at(-1) === NEWLINE[0] ? undefined : { file };
  }

  function writerOf(fd: number): ((buffer: Uint8Array) => void) | undefined {
    const { open, output, record } = streams;
    const opened = open[fd];
    if (fd === RECORDING) return record;
    if (opened?.kind === 'output' && output)
      return (buffer) => {
        store(output, output.size, buffer);
        streams.pipe?.write(buffer);
      };
    if (opened?.kind === 'output' || opened?.kind === 'log')
      return (buffer) => logFor(undefined, buffer);
    if (opened?.kind !== 'file' || !opened.writes) return undefined;
    return (buffer) => {
      store(opened.file, opened.position, buffer);
      opened.position += buffer.length;
      logFor(opened.file, buffer);
    };
  }

  return {
    fd_write(fd: number, list: Pointer, count: number, total: Pointer) {
      const write = writerOf(fd);
      if (!write) return ERRNO.badDescriptor;
      return transfer(list, count, total, (buffer) => {
        charge(machine(), gasToWrite(buffer));
        write(buffer);
        return buffer.length;
      });
    },
    fd_read(fd: number, list: Pointer, count: number, total: Pointer) {
      const opened = streams.open[fd];
      if (opened?.kind !== 'file') return ERRNO.badDescriptor;
      return transfer(list, count, total, (buffer) => {
        const { file, position } = opened;
        const piece =
          (fd === 0 && streams.pipe?.read(buffer.length)) ||
          contentsOf(file).subarray(position, position + buffer.length);
        charge(machine(), piece.length >> 2);
        buffer.set(piece);
        opened.position += piece.length;
        return piece.length;
      });
    },
    fd_seek(fd: number, offset: bigint, whence: number, result: Pointer) {
      if (fd === RECORDING && streams.tick) {
        streams.tick(Number(offset), whence > 0);
        setLong(machine(), result, 0);
        return 0;
      }
      const opened = streams.open[fd];
      if (opened?.kind !== 'file') return ERRNO.notSeekable;
      const base = [0, opened.position, opened.file.size][whence] ?? 0;
      opened.position = Math.max(0, base + Number(offset));
      setLong(machine(), result, opened.position);
      return 0;
    },
    fd_close(fd: number) {
      if (fd === RECORDING && streams.record) throw new Halted();
      // The standard three stay open, as the devices' paths give them out again.
      if (fd > RECORDING) streams.open[fd] = undefined;
      return 0;
    },
    fd_sync: () => 0,
    // It asks whether the descriptor is a socket.
    _try_fcntl64: () => 0,
    __syscall_fcntl64: (fd: number) => (streams.open[fd] ? 0 : -ERRNO.badDescriptor),
    __syscall_fstat64(fd: number, stat: Pointer) {
      const opened = streams.open[fd];
      if (!opened) return -ERRNO.badDescriptor;
      if (opened.kind === 'file') return describe(machine(), stat, MODES.file, opened.file.size);
      if (opened.kind === 'folder') return describe(machine(), stat, MODES.folder);
      const printed = opened.kind === 'output' ? streams.output?.size : 0;
      return describe(machine(), stat, MODES.pipe, printed);
    },
    /** Gives one entry at a time. */
    __syscall_getdents64(fd: number, at: Pointer) {
      const opened = streams.open[fd];
      if (opened?.kind !== 'folder') return -ERRNO.notFolder;
      const [name, entry] = opened.unlisted.pop() ?? [];
      if (!entry) return 0;
      const record = machine()
        .bytes.subarray(at, at + DIRENT.size)
        .fill(0);
      record.set([DIRENT.size % 256, DIRENT.size >> 8], DIRENT.length);
      record[DIRENT.type] = DIRENT_TYPES[entry.kind];
      encoder.encodeInto(name!, record.subarray(DIRENT.name, -1));
      return DIRENT.size;
    },
  };
}

export function pathCalls(streams: Streams, machine: () => Machine) {
  function locate(at: Pointer) {
    const path = readCString(machine(), at);
    charge(machine(), 16 * path.length);
    const names = namesIn(path);
    const parent = entryAt(streams.root, names.slice(0, -1));
    return {
      path,
      entry: path ? entryAt(streams.root, names) : undefined,
      siblings: path && parent?.kind === 'folder' ? parent.entries : undefined,
      name: names.at(-1) ?? '',
      /** The descriptor of the standard stream that it stands for, or -1. */
      standard: streams.namedFiles?.indexOf(names.join('/')) ?? -1,
    };
  }

  function create({ siblings, name }: ReturnType<typeof locate>, entry: File | Folder): number {
    if (!siblings) return -ERRNO.noSuchFile;
    if (name.length > LONGEST_NAME) return -ERRNO.tooLong;
    hold(streams, ENTRY_BYTES);
    siblings.set(name, entry);
    return 0;
  }

  function stat(at: Pointer, into: Pointer): number {
    const { entry, standard } = locate(at);
    if (standard >= 0) return describe(machine(), into, MODES.file);
    if (!entry) return -ERRNO.noSuchFile;
    return describe(machine(), into, MODES[entry.kind], entry.kind === 'file' ? entry.size : 0);
  }

  function remove(at: Pointer, kind: 'file' | 'folder'): number {
    const { entry, siblings, name } = locate(at);
    if (!entry) return -ERRNO.noSuchFile;
    if (entry.kind !== kind) return kind === 'file' ? -ERRNO.isFolder : -ERRNO.notFolder;
    if (entry.kind === 'folder' && entry.entries.size > 0) return -ERRNO.notEmpty;
    siblings!.delete(name);
    return 0;
  }

  return {
    __syscall_openat(_folder: number, at: Pointer, flags: number) {
      const place = locate(at);
      const { path, entry } = place;
      const writes = (flags & OPEN.write) > 0;
      if (DEVICES.includes(path)) return DEVICES.indexOf(path);
      if (place.standard >= 0) return place.standard;
      if (entry && flags & OPEN.onlyNew) return -ERRNO.exists;
      if (entry?.kind === 'folder') {
        if (writes) return -ERRNO.isFolder;
        charge(machine(), 16 * entry.entries.size);
        return newDescriptor(streams, { kind: 'folder', unlisted: [...entry.entries].reverse() });
      }
      if (entry && flags & ONLY_FOLDER) return -ERRNO.notFolder;
      if (!entry && !(flags & OPEN.create)) return -ERRNO.noSuchFile;
      const file = entry ?? newFile();
      const failure = entry ? 0 : create(place, file);
      if (failure) return failure;
      if (flags & OPEN.empty) Object.assign(file, newFile());
      const position = flags & OPEN.append ? file.size : 0;
      return newDescriptor(streams, { kind: 'file', file, position, writes });
    },
    __syscall_mkdirat(_folder: number, at: Pointer) {
      const place = locate(at);
      return place.entry ? -ERRNO.exists : create(place, newFolder());
    },
    __syscall_unlinkat: (_folder: number, at: Pointer) => remove(at, 'file'),
    __syscall_rmdir: (at: Pointer) => remove(at, 'folder'),
    __syscall_stat64: stat,
    __syscall_lstat64: stat,
    __syscall_newfstatat: (_folder: number, at: Pointer, into: Pointer) => stat(at, into),
    __syscall_faccessat: (_folder: number, at: Pointer) =>
      locate(at).entry ? 0 : -ERRNO.noSuchFile,
    // Nothing is a link.
    __syscall_readlinkat: (_folder: number, at: Pointer) =>
      locate(at).entry ? -ERRNO.invalid : -ERRNO.noSuchFile,
    __syscall_getcwd: (at: Pointer) =>
      encoder.encodeInto('/\0', machine().bytes.subarray(at)).written,
  };
}
