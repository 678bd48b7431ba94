import type { Job, Outcome } from '../wasm/job.ts';
import { createRunner } from './javascript/sandbox/sandbox.ts';

/** What a sandbox worker offers, on any host. */
export function createWorkerApi() {
  let run: (job: Job) => Promise<Outcome>;
  return {
    start(module: WebAssembly.Module): void {
      run = createRunner(module);
    },
    run: (job: Job): Promise<Outcome> => run(job),
  };
}

export type WorkerApi = ReturnType<typeof createWorkerApi>;
