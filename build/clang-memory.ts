/** The two changes that are made to the compiler itself. Both are about its memory. */
import { joined, readBytes, unsigned } from '../judge/languages/cpp/binary/bytes.ts';
import { COMPILER_MEMORY } from '../judge/languages/cpp/limits.ts';
import { PAGE } from '../judge/wasm/machine.ts';

const MEMORY_SECTION = 5;

/** The instructions that store the step by which its allocator grows the memory: 64 KB, and 32 MB. */
const [SMALL_STEP, LARGE_STEP] = ['8080848000', '8080809000'].map((step) =>
  Buffer.from(`41${step}3602f4dfd68800`, 'hex'),
);

/** V8 collects garbage at nearly every growth of a large memory, which cost more than the compiling. */
function growInLargeSteps(bytes: Buffer): void {
  let found = 0;
  for (let at; (at = bytes.indexOf(SMALL_STEP)) >= 0; found++) bytes.set(LARGE_STEP, at);
  if (found !== 2) throw new Error('This build of Clang has another allocator.');
}

export function withLimitedMemory(bytes: Buffer): Uint8Array {
  growInLargeSteps(bytes);
  for (const reader = { bytes, at: 8 }; ;) {
    const start = reader.at++;
    const section = readBytes(reader);
    if (bytes[start] !== MEMORY_SECTION) continue;
    const initial = section.subarray(2, section.findIndex((byte, at) => at >= 2 && byte < 128) + 1);
    const limited = [1, 1, ...initial, ...unsigned(COMPILER_MEMORY / PAGE)];
    return joined([
      bytes.subarray(0, start),
      [MEMORY_SECTION, limited.length, ...limited],
      bytes.subarray(reader.at),
    ]);
  }
}
