import { type Surroundings, untyped } from '../../../problem/calling.ts';
import { pipeOf } from '../../../wasm/dialogue.ts';
import { Exited, type Guest } from '../../../wasm/guest.ts';
import type { Pointer } from '../../../wasm/machine.ts';
import type { OpenSandbox, Sandbox } from '../../../wasm/runner.ts';
import { sandboxOf } from '../../../wasm/sandbox.ts';
import { canonical } from './answer.ts';
import { contentsOf, newFile, treeOf } from './file-tree.ts';
import { resumeFrom } from './image.ts';
import { call, type CPython, importFrom, newBytes, readBytes, startMachine } from './machine.ts';
import { installRecorder } from './recorder.ts';
import { standardStreams } from './streams.ts';

const STEPS = [
  'supply',
  'install',
  'run_top_level',
  'choose',
  'prepare',
  'surround',
  'invoke',
  'close_files',
  'returned',
  'shown',
  'threw',
] as const;

/** guest/frontier/narrow.py exits with this status. */
const TOO_NARROW = -64;

export const open: OpenSandbox = async (files, stack) => {
  // Binaryen cannot make this engine unwind, as it uses WebAssembly's exceptions.
  if (stack === 'unwinding')
    throw new Error('this browser has too little stack for that recursion');
  const [module, image] = await Promise.all([
    files.module('python.wasm'),
    files.bytes('python.image'),
  ]);
  async function start({ isWide }: { isWide: boolean }): Promise<Sandbox> {
    const machine = await startMachine(module, stack);
    resumeFrom(machine, image);
    if (isWide)
      await call(machine, await importFrom(machine, 'harness', 'widen'), newBytes(machine, ''));
    return sandboxOf(await openGuest(machine), stack);
  }
  const usual = await start({ isWide: false });
  let wide: Sandbox | undefined;
  return {
    // Every case is tried as usual first, so that its gas does not depend on the cases before it.
    async run(job) {
      const outcome = await usual.run(job);
      const { ending } = outcome;
      if (ending.kind !== 'threw' || ending.status !== TOO_NARROW) return outcome;
      return (wide ??= await start({ isWide: true })).run(job);
    },
    isWorn: () => usual.isWorn() || !!wide?.isWorn(),
  };
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function stop(): never {
  throw new Exited(0);
}

async function openGuest(machine: CPython): Promise<Guest> {
  const { streams } = machine;
  const harness = {} as Record<(typeof STEPS)[number], Pointer>;
  for (const step of STEPS) harness[step] = await importFrom(machine, 'harness', step);
  const nothing = newBytes(machine, '');
  const tell = async (step: Pointer, argument = nothing) =>
    void (await call(machine, step, argument));
  const ask = async (step: Pointer, argument = nothing) =>
    readBytes(machine, await call(machine, step, argument));

  return {
    machine,
    log: streams.log,
    supply: (libraries) => tell(harness.supply, newBytes(machine, JSON.stringify(libraries))),
    install({ runtime, code, calling, libraries }) {
      Object.assign(streams, standardStreams(), {
        root: undefined,
        output: undefined,
        pipe: undefined,
        namedFiles: undefined,
        record: undefined,
        tick: undefined,
      });
      const given = JSON.stringify({ runtime, code, calling: untyped(calling), libraries });
      return tell(harness.install, newBytes(machine, given));
    },
    installRecorder: () => installRecorder(machine),
    runTopLevel: () => tell(harness.run_top_level),
    choose: async () => (await ask(harness.choose)) === 'true',
    async prepare(args, { calling }, conversation) {
      if (calling.kind !== 'stdio') return tell(harness.prepare, newBytes(machine, args));
      const [input, surroundings = {}]: [string, Surroundings?] = JSON.parse(args);
      const { argv, seed } = surroundings;
      const files = (calling.files ?? surroundings.files) && {
        ...calling.files,
        ...surroundings.files,
      };
      const root = treeOf({ files, argv });
      const { namedFiles } = calling;
      Object.assign(streams, standardStreams(newFile(encoder.encode(conversation ? '' : input))), {
        root,
        output: newFile(),
        pipe: conversation && pipeOf(conversation, stop),
        namedFiles: namedFiles && [namedFiles.input, namedFiles.output],
      });
      const given = JSON.stringify({ argv, seed, hasFiles: root && true });
      return tell(harness.surround, newBytes(machine, given));
    },
    invoke: () => tell(harness.invoke),
    async returned() {
      if (streams.output) {
        // A program that was stopped within a read had let go of the interpreter's lock.
        if (streams.pipe) machine.api.PyGILState_Ensure();
        await tell(harness.close_files);
        // This step flushes, and so shows whether a program that was stopped had a question in its buffer.
        if (streams.pipe) await tell(harness.choose);
        const text = decoder.decode(contentsOf(streams.output));
        return { kind: 'returned', value: JSON.stringify(text) };
      }
      const value = canonical(await ask(harness.returned));
      return { kind: 'returned', value: value ?? (await ask(harness.shown)) };
    },
    threw: async (thrown) => JSON.parse(await ask(harness.threw, thrown)),
    stackOverflow: {
      kind: 'threw',
      error: 'RecursionError',
      message: 'RecursionError: maximum recursion depth exceeded',
    },
  };
}
