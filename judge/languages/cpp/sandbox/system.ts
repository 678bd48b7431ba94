/** All that a program can ask of the world: its case's text and files, and a clock that runs on gas. */
import { GAS_PER_SECOND, OUTPUT_LIMIT } from '../../../base/limits.ts';
import { showBytes } from '../../../base/text.ts';
import type { Surroundings } from '../../../problem/calling.ts';
import { appendToLog, gasToWrite } from '../../../wasm/log.ts';
import { joined } from '../binary/bytes.ts';
import { fault, type Process } from './process.ts';

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

const [STANDARD_OUTPUT, FIRST_FREE] = [1, 3];
const CALL_GAS = 400;
const MOST_FILES = 1000;

/** With no `input`, the program is a function, and what it prints goes to the log. */
export function systemOf(
  process: Process,
  input?: string,
  { argv = [], files = {}, seed = 0 }: Surroundings = {},
) {
  const unread = new Map([[0, encoder.encode(input)]]);
  const printed: Uint8Array[] = [];
  let [printedSize, descriptors] = [0, FIRST_FREE];

  const imports = {
    __judge_read(descriptor: number, into: bigint, most: bigint) {
      const rest = unread.get(descriptor) ?? new Uint8Array();
      const part = rest.subarray(0, Number(most));
      unread.set(descriptor, rest.subarray(part.length));
      process.bytesAt(into, part.length).set(part);
      process.charge(CALL_GAS + (part.length >> 3));
      return BigInt(part.length);
    },
    __judge_write(descriptor: number, from: bigint, count: bigint) {
      const text = process.bytesAt(from, Number(count));
      process.charge(gasToWrite(text) >> 3);
      if (descriptor !== STANDARD_OUTPUT || input === undefined)
        return appendToLog(process.log, text);
      if ((printedSize += text.length) > OUTPUT_LIMIT)
        throw fault('OutputLimit', `The program printed more than ${showBytes(OUTPUT_LIMIT)}.`);
      printed.push(text.slice());
    },
    __judge_open(path: bigint, isForWriting: number) {
      const name = process.textAt(path).replace(/^\.\//, '');
      const exists = Object.hasOwn(files, name);
      process.charge(CALL_GAS + (exists ? files[name].length : 0));
      if (descriptors > MOST_FILES || !(isForWriting || exists)) return -1;
      if (!isForWriting) unread.set(descriptors, encoder.encode(files[name]));
      return descriptors++;
    },
    __judge_nanoseconds() {
      process.charge(CALL_GAS);
      return BigInt(Math.floor((process.gasUsed() / GAS_PER_SECOND) * 1e9));
    },
    __judge_argument(index: number, into: bigint) {
      if (index > argv.length) return -1n;
      const text = encoder.encode(['solution', ...argv][index]);
      if (into) process.bytesAt(into, text.length).set(text);
      return BigInt(text.length);
    },
    __judge_seed: () => seed,
  };
  return { imports, printed: (): string => decoder.decode(joined(printed)) };
}
