/** All that a program can ask of the world: its case's text and files, and a clock that runs on gas. */
import { GAS_PER_SECOND, OUTPUT_LIMIT } from '../../../base/limits.ts';
import { showBytes } from '../../../base/text.ts';
import type { StdioCalling, Surroundings } from '../../../problem/calling.ts';
import { type Conversation, pipeOf } from '../../../wasm/dialogue.ts';
import { appendToLog, gasToWrite } from '../../../wasm/log.ts';
import { joined } from '../binary/bytes.ts';
import { Ended, fault, type Process } from './process.ts';

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

const [STANDARD_OUTPUT, FIRST_FREE] = [1, 3];
const CALL_GAS = 400;
const MOST_FILES = 1000;

interface World extends Surroundings, Pick<StdioCalling, 'namedFiles'> {
  conversation?: Conversation;
}

function stop(): never {
  throw new Ended({ kind: 'returned', value: '' });
}

/** With no `input`, the program is a function, and what it prints goes to the log. */
export function systemOf(
  process: Process,
  input?: string,
  { argv = [], files = {}, seed = 0, namedFiles, conversation }: World = {},
) {
  const opened = new Map([[0, { bytes: encoder.encode(conversation ? '' : input), at: 0 }]]);
  const pipe = conversation && pipeOf(conversation, stop);
  const printed: Uint8Array[] = [];
  let [printedSize, descriptors] = [0, FIRST_FREE];

  const imports = {
    __judge_read(descriptor: number, into: bigint, most: bigint) {
      const file = opened.get(descriptor) ?? { bytes: new Uint8Array(), at: 0 };
      const part =
        (descriptor === 0 && pipe?.read(Number(most))) ||
        file.bytes.subarray(file.at, file.at + Number(most));
      file.at += part.length;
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
      pipe?.write(text);
    },
    __judge_open(path: bigint, isForWriting: number) {
      const name = process.textAt(path).replace(/^\.\//, '');
      if (name === (isForWriting ? namedFiles?.output : namedFiles?.input))
        return isForWriting ? STANDARD_OUTPUT : 0;
      const exists = Object.hasOwn(files, name);
      process.charge(CALL_GAS + (exists ? files[name].length : 0));
      if (descriptors > MOST_FILES || !(isForWriting || exists)) return -1;
      if (!isForWriting) opened.set(descriptors, { bytes: encoder.encode(files[name]), at: 0 });
      return descriptors++;
    },
    __judge_seek(descriptor: number, offset: bigint, isFromEnd: number) {
      process.charge(CALL_GAS);
      const file = opened.get(descriptor);
      const at = Number(offset) + (file && isFromEnd ? file.bytes.length : 0);
      return BigInt(file && at >= 0 ? (file.at = at) : -1);
    },
    __judge_nanoseconds() {
      process.charge(CALL_GAS);
      // Generators seed themselves with the time, so each seed starts a second later.
      const start = BigInt(seed) * 1_000_000_000n;
      return start + BigInt(Math.floor((process.gasUsed() / GAS_PER_SECOND) * 1e9));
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
