/** Runs Clang and its linker, which are one WASI program. They see only the files that they are given. */
import {
  ConsoleStdout,
  type Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import { isHostOverflow } from '../../../wasm/stacks.ts';
import { directoryOf, type Files, MemoryFile } from './files.ts';

export { directoryOf, type Files };

export interface Toolchain {
  module: WebAssembly.Module;
  /** Headers and libraries, which stand at /usr. */
  system: Directory;
}

export interface Ran {
  /** `exhausted` means that it ran out of its memory or stack. */
  ending: 'done' | 'failed' | 'exhausted' | 'host-overflow';
  messages: string;
  output?: Uint8Array;
}

const MESSAGES_LIMIT = 200_000;

/** `command` starts with `clang` or `wasm-ld`. */
export async function runTool(
  { module, system }: Toolchain,
  command: string[],
  files: Files,
): Promise<Ran> {
  const root = new PreopenDirectory(
    '/',
    new Map<string, Inode>([
      ...directoryOf(files).contents,
      ['usr', system],
      ['output', new MemoryFile()],
    ]),
  );
  const decoder = new TextDecoder();
  let messages = '';
  const terminal = new ConsoleStdout((bytes) => {
    if (messages.length < MESSAGES_LIMIT) messages += decoder.decode(bytes, { stream: true });
  });
  const descriptors = [new OpenFile(new File([])), terminal, terminal, root];
  const wasi = new WASI(
    ['llvm', ...command, ...(command[0] === 'clang' ? ['-fno-temp-file'] : []), '-o', '/output'],
    [],
    descriptors,
    { debug: false },
  );
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  try {
    if (wasi.start(instance as Parameters<WASI['start']>[0]) !== 0)
      return { ending: 'failed', messages };
    return {
      ending: 'done',
      messages,
      output: (root.dir.contents.get('output') as File | undefined)?.data,
    };
  } catch (error) {
    if (isHostOverflow(error)) return { ending: 'host-overflow', messages };
    if (error instanceof WebAssembly.RuntimeError) return { ending: 'exhausted', messages };
    throw error;
  }
}
