import type { JsonText } from '../base/json.ts';
import { once, oncePerKey } from '../base/once.ts';
import { converse } from '../wasm/dialogue.ts';
import {
  BATCH_GAS,
  type EngineFiles,
  FOLLOWER_GAS,
  type Outcome,
  type Program,
  type WorkerApi,
} from '../wasm/job.ts';
import { createRunner, type OpenSandbox } from '../wasm/runner.ts';
import type { StackKind } from '../wasm/stacks.ts';
import { DEFAULT_LANGUAGE, LANGUAGES } from './language.ts';

const SANDBOXES = import.meta.glob<OpenSandbox>('./*/sandbox/sandbox.ts', { import: 'open' });

type OpenBuilder = (files: EngineFiles) => (request: unknown) => Promise<unknown>;

const BUILDERS = import.meta.glob<OpenBuilder>('./*/compile/builder.ts', { import: 'default' });

/** Checks take time but no gas. A batch that is abandoned must end soon, or its worker is replaced. */
const BATCH_MS = 25;

const openerOf =
  (runtime: string): OpenSandbox =>
  async (...args) =>
    (await SANDBOXES[`./${runtime}/sandbox/sandbox.ts`]())(...args);

export function createWorkerApi(stack: StackKind): WorkerApi {
  const runners: Record<string, ReturnType<typeof createRunner>> = {};
  const programs = new Map<string, Program>();
  let files: EngineFiles;
  const runnerOf = (runtime: string) =>
    (runners[runtime] ??= createRunner(openerOf(runtime), files, stack));
  const builderOf = oncePerKey(async (runtime) =>
    (await BUILDERS[`./${runtime}/compile/builder.ts`]())(files),
  );
  const interactors = once(async () =>
    (await import('./javascript/sandbox/interactor.ts')).openInteractors(files),
  );
  async function converserOf({ calling }: Program) {
    const source = calling.kind === 'stdio' ? calling.interactor : undefined;
    if (source === undefined) return undefined;
    const interactor = (await interactors())(source);
    return (args: JsonText) => () => converse(interactor, JSON.parse(args)[0]);
  }
  return {
    build: async (runtime, request) => (await builderOf(runtime))(request),
    start(given) {
      files = given;
      // It is small and the most used, so it gets ready before it is asked for.
      runnerOf(LANGUAGES[DEFAULT_LANGUAGE].runtime);
    },
    async run({ cases, key, variant, added, dropped, ...rest }) {
      if (dropped) programs.delete(dropped);
      if (added) programs.set(key, added);
      const job = { ...rest, program: { ...programs.get(key)!, variant } };
      const run = runnerOf(job.program.runtime);
      const converser = await converserOf(job.program);
      const outcomes: Outcome[] = [];
      let gas = 0;
      const until = performance.now() + BATCH_MS;
      for (const { args, callLimit: own = Infinity } of cases) {
        const callLimit = Math.min(own, outcomes.length > 0 ? FOLLOWER_GAS : Infinity);
        const outcome = await run({ ...job, args, callLimit, converse: converser?.(args) });
        if (callLimit < own && outcome.ending.kind === 'out-of-gas') break;
        outcomes.push(outcome);
        // A failure ends a submission, but a case with a limit of its own is a trial, and may well fail.
        const isDecisive = outcome.ending.kind !== 'returned' && own === Infinity;
        if ((gas += outcome.gas) > BATCH_GAS || isDecisive || performance.now() > until) break;
      }
      return outcomes;
    },
  };
}
