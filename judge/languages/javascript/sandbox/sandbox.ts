import { namesIn, type StdioCalling, untyped } from '../../../problem/calling.ts';
import type { Conversation } from '../../../wasm/dialogue.ts';
import type { Guest } from '../../../wasm/guest.ts';
import { type Program, SELECTOR } from '../../../wasm/job.ts';
import { newLog } from '../../../wasm/log.ts';
import type { Pointer } from '../../../wasm/machine.ts';
import type { OpenSandbox } from '../../../wasm/runner.ts';
import { sandboxOf } from '../../../wasm/sandbox.ts';
import harnessScript from '../guest/harness.ts?guest';
import { hostFunctions, pipeFunctions } from './host-functions.ts';
import { scriptOf } from './libraries.ts';
import { type QuickJs, startMachine } from './machine.ts';
import { installRecorder } from './recorder.ts';
import { SOLUTION_FILE } from './solution-file.ts';
import { call, evaluate, newRealm, newString, readString, runJobs } from './values.ts';

const STEPS = [
  'install',
  'addLibrary',
  'choose',
  'prepare',
  'invoke',
  'idle',
  'returned',
  'threw',
] as const;

/** The engine reports no unhandled rejection, but that of a closing `main()` is the script's value. */
const WATCH_PROMISE = `(value) => {
  const errors = [];
  if (value instanceof Promise) value.catch((error) => errors.push(error));
  return () => { if (errors.length > 0) throw errors[0]; };
}`;

const DEFINE_PIPE = 'let __pipe; (write, read) => { __pipe = { write, read }; }';

export const open: OpenSandbox = async (files, stack) => {
  const module = await files.module(stack === 'unwinding' ? 'quickjs-deep.wasm' : 'quickjs.wasm');
  return sandboxOf(await openGuest(await startMachine(module, stack)), stack);
};

async function openGuest(machine: QuickJs): Promise<Guest> {
  // The harness has a realm of its own, where built-ins that the user patches cannot confuse it.
  const [judge, user] = [newRealm(machine), newRealm(machine)];
  const log = newLog();
  await evaluate(judge, `var harness = ${harnessScript}`, 'harness');
  const harness = {} as Record<(typeof STEPS)[number], Pointer>;
  for (const step of STEPS) harness[step] = await evaluate(judge, `harness.${step}`, 'harness');
  const userGlobal = machine.api.getGlobal(user.context);
  await call(judge, harness.install, userGlobal, ...hostFunctions(judge, log));

  const ask = async (step: Pointer, ...args: Pointer[]) =>
    readString(judge, await call(judge, step, ...args));

  async function runTopLevel({ code }: Program): Promise<void> {
    await evaluate(user, code, SOLUTION_FILE);
    await runJobs(user);
  }

  async function runWhole({ code }: Program): Promise<void> {
    const watch = await evaluate(user, WATCH_PROMISE, 'harness');
    const rethrow = await call(user, watch, await evaluate(user, code, SOLUTION_FILE));
    do {
      await runJobs(user);
      await call(user, rethrow);
      await call(judge, harness.invoke);
    } while ((await ask(harness.idle)) === 'true');
  }

  const usualFunctions = machine.hostFunctions.length;
  let conversation: Conversation | undefined;

  /** What the variants of the library `node` need. */
  async function connect({ namedFiles, interactor }: StdioCalling): Promise<void> {
    if (namedFiles)
      await evaluate(user, `const __namedFiles = ${JSON.stringify(namedFiles)}`, 'harness');
    if (interactor === undefined) return;
    machine.hostFunctions.length = usualFunctions;
    const define = await evaluate(user, DEFINE_PIPE, 'harness');
    await call(user, define, ...pipeFunctions(user, () => conversation!));
  }

  return {
    machine,
    log,
    async supply(libraries) {
      for (const name of libraries) {
        const script = await scriptOf(name);
        await call(judge, harness.addLibrary, await evaluate(user, script, name));
      }
    },
    async install({ variant, calling }) {
      if (calling.kind === 'stdio') await connect(calling);
      if (variant !== undefined) await evaluate(user, `const ${SELECTOR} = ${variant}`, 'harness');
    },
    installRecorder: () => installRecorder(judge, userGlobal, log),
    runTopLevel,
    async choose({ calling }) {
      // A top-level `const` or `class` is no property of the global object. Only a script can see it.
      const read = (name: string) =>
        evaluate(user, `typeof ${name} === 'undefined' ? undefined : ${name}`, 'harness');
      const names = namesIn(calling);
      const candidates = [];
      for (const name of [names.length > 1 ? 'Codec' : 'Solution', ...names])
        candidates.push(await read(name));
      const text = newString(judge, JSON.stringify(untyped(calling)));
      return (await ask(harness.choose, text, ...candidates)) === 'true';
    },
    prepare(args, _program, given) {
      conversation = given;
      return call(judge, harness.prepare, newString(judge, args));
    },
    async invoke(program) {
      if (program.calling.kind === 'stdio') return runWhole(program);
      await call(judge, harness.invoke);
      await runJobs(user);
    },
    returned: async () => ({ kind: 'returned', value: await ask(harness.returned) }),
    threw: async (thrown) => ({ kind: 'threw', ...JSON.parse(await ask(harness.threw, thrown)) }),
    stackOverflow: {
      kind: 'threw',
      error: 'InternalError',
      message: 'InternalError: stack overflow',
    },
  };
}
