import type { Job, Outcome, WorkerApi } from '../wasm/job.ts';
import { createRunner } from './javascript/sandbox/sandbox.ts';

export function createWorkerApi(): WorkerApi {
  let run: (job: Job) => Promise<Outcome>;
  return {
    start(module: WebAssembly.Module): void {
      run = createRunner(module);
    },
    run: (job: Job): Promise<Outcome> => run(job),
  };
}
