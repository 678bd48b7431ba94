import { JudgeFault, messageOf } from '../base/fault.ts';
import type { EngineFiles, Job, Outcome } from './job.ts';
import { isHostOverflow, type StackKind } from './stacks.ts';

/** One instance of an engine. It runs jobs one at a time, each from a clean state. */
export interface Sandbox {
  /** Throws the host's own error if a `small` stack overflows. */
  run(job: Job): Promise<Outcome>;
  /** It has touched much memory, which stays resident for as long as it lives. */
  isWorn(): boolean;
}

export type OpenSandbox = (files: EngineFiles, stack: StackKind) => Promise<Sandbox>;

/**
 * Hosts optimise a WebAssembly function only once it is hot, and only for its later calls. A case that
 * is long from the start would stay in the first, slow code, at up to six times the time. So a program's
 * first long case is cut off after this much gas, and run again. Runs repeat, so nothing else changes.
 */
const WARM_UP_GAS = 6e8;

/** Keeps a sandbox ready, and replaces it when it is worn, or too shallow for the program. */
export function createRunner(open: OpenSandbox, files: EngineFiles, usual: StackKind) {
  let stack = usual;
  let sandbox: Promise<Sandbox> | undefined;
  /** The key of the program that overflowed the usual stack. */
  let deepKey: string | undefined;

  function reopen(): Promise<Sandbox> {
    const opening = (sandbox = open(files, stack));
    // A failure is not kept: its cause, such as a lost connection, may be gone by the next job.
    opening.catch(() => sandbox === opening && (sandbox = undefined));
    return opening;
  }
  reopen();

  async function run(job: Job): Promise<Outcome> {
    const needed = job.program.key === deepKey ? 'unwinding' : usual;
    if (needed !== stack) {
      stack = needed;
      reopen();
    }
    try {
      const opened = await (sandbox ?? reopen());
      const outcome = await opened.run(job);
      if (opened.isWorn()) reopen();
      return outcome;
    } catch (error) {
      if (stack === 'small' && isHostOverflow(error)) {
        deepKey = job.program.key;
        return run(job);
      }
      reopen();
      throw new JudgeFault(`The sandbox failed: ${messageOf(error)}.`);
    }
  }

  let warming = { key: '', gas: 0 };
  return async (job: Job): Promise<Outcome> => {
    if (warming.key !== job.program.key) warming = { key: job.program.key, gas: 0 };
    if (warming.gas >= WARM_UP_GAS || job.gasLimit <= 4 * WARM_UP_GAS || job.record)
      return run(job);
    const outcome = await run({ ...job, gasLimit: WARM_UP_GAS });
    const wasCutOff = outcome.ending.kind === 'out-of-gas';
    warming.gas += wasCutOff ? WARM_UP_GAS : outcome.gas;
    return wasCutOff ? run(job) : outcome;
  };
}
