/** Most of a header such as testlib.h is never called. So the linker optimises, once it has dropped that. */
import type { Calling } from '../../../problem/calling.ts';
import { words } from './flags.ts';
import type { Mode } from './modes.ts';

const LARGE_HEADER = 32_000;

const AS_USUAL = { compile: ['-emit-obj'], link: [] };

const AT_LINK_TIME = {
  compile: words('-disable-llvm-passes -emit-llvm-bc'),
  link: words(`
    --lto-O2 -mllvm -wasm-enable-eh -mllvm -exception-model=wasm -mllvm -mattr=+exception-handling`),
};

/** The flags that say which tool makes the machine code. */
export function emissionOf(calling: Calling, mode: Mode): Record<'compile' | 'link', string[]> {
  const files = Object.entries((calling.kind === 'stdio' && calling.files) || {});
  const hasLarge = files.some(
    ([path, text]) => /\.h(pp)?$/.test(path) && text.length > LARGE_HEADER,
  );
  return hasLarge && mode === 'optimised' ? AT_LINK_TIME : AS_USUAL;
}
