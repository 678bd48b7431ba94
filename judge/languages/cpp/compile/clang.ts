/** Runs Clang and its linker, which are one WASI program. They see only the files that they are given. */
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import { isHostOverflow } from '../../../wasm/stacks.ts';

export type Files = Record<string, Uint8Array | string>;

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

const encoder = new TextEncoder();

export function directoryOf(files: Files): Directory {
  const root = new Directory([]);
  for (const [path, contents] of Object.entries(files)) {
    const names = path.split('/');
    const folder = names.slice(0, -1).reduce((above, name) => {
      if (!above.contents.has(name))
        above.contents.set(name, Object.assign(new Directory([]), { parent: above }));
      return above.contents.get(name) as Directory;
    }, root);
    // The constructor would copy them.
    const data = typeof contents === 'string' ? encoder.encode(contents) : contents;
    folder.contents.set(names.at(-1)!, Object.assign(new File([], { readonly: true }), { data }));
  }
  return root;
}

/** `command` starts with `clang` or `wasm-ld`. */
export async function runTool(
  { module, system }: Toolchain,
  command: string[],
  files: Files,
): Promise<Ran> {
  const root = new PreopenDirectory(
    '/',
    new Map<string, Inode>([...directoryOf(files).contents, ['usr', system]]),
  );
  const decoder = new TextDecoder();
  let messages = '';
  const terminal = new ConsoleStdout((bytes) => {
    if (messages.length < MESSAGES_LIMIT) messages += decoder.decode(bytes, { stream: true });
  });
  const descriptors = [new OpenFile(new File([])), terminal, terminal, root];
  const wasi = new WASI(['llvm', ...command, '-o', '/output'], [], descriptors, { debug: false });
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
