import { type Endpoint, type Remote, wrap } from 'comlink';
import { JudgeFault, messageOf } from '../base/fault.ts';
import { GAS_PER_SECOND } from '../base/limits.ts';
import type { Job, Outcome, WorkerApi } from './job.ts';

/** Each worker can hold 384 MB, and few suites have work for more. */
export const MAX_WORKERS = 4;

/** An abandoned job may finish within this time, which spares starting a new worker. */
const GRACE_MS = 60;

/** Only a backstop: gas ends every run long before, even on a slow or busy machine. */
const defaultWatchdogMs = (job: Job): number => 30_000 + (20_000 * job.gasLimit) / GAS_PER_SECOND;

/** The one thing in which hosts differ. */
export type StartWorker = (onCrash: (error: unknown) => void) => {
  endpoint: Endpoint;
  terminate(): void;
};

export interface PoolOptions {
  module: Promise<WebAssembly.Module>;
  startWorker: StartWorker;
  size: number;
  watchdogMs?: (job: Job) => number;
}

export interface Pool {
  size: number;
  /** Jobs start in the order in which they were asked for. */
  run(job: Job, signal?: AbortSignal): Promise<Outcome>;
  close(): void;
}

interface Worker {
  api: Remote<WorkerApi>;
  ready: Promise<void>;
  /** Why the worker was ended, once it has been. */
  ended?: JudgeFault;
  onEnd?: (fault: JudgeFault) => void;
  end(reason: string): void;
}

export function createPool(options: PoolOptions): Pool {
  const { module, startWorker, size, watchdogMs = defaultWatchdogMs } = options;
  const workers = new Set<Worker>();
  const idle = Array.from({ length: size }, hire);
  const waiting: ((worker: Worker) => void)[] = [];
  let closed = false;

  function hire(): Worker {
    const thread = startWorker((error) => worker.end(`A worker failed: ${messageOf(error)}`));
    const api = wrap<WorkerApi>(thread.endpoint);
    const worker: Worker = {
      api,
      ready: module.then((compiled) => api.start(compiled)),
      end(reason) {
        worker.ended ??= new JudgeFault(reason);
        workers.delete(worker);
        thread.terminate();
        worker.onEnd?.(worker.ended);
      },
    };
    worker.ready.catch((error) => worker.end(`The engine did not load: ${messageOf(error)}`));
    workers.add(worker);
    return worker;
  }

  function release(worker: Worker): void {
    const next = worker.ended && !closed ? hire() : worker;
    const waiter = waiting.shift();
    if (waiter) waiter(next);
    else idle.push(next);
  }

  async function runOn(worker: Worker, job: Job, signal?: AbortSignal): Promise<Outcome> {
    if (worker.ended) throw worker.ended;
    const endAfter = (ms: number, reason: string) => setTimeout(() => worker.end(reason), ms);
    const timers = [endAfter(watchdogMs(job), 'The sandbox stopped answering, and was restarted.')];
    const abandon = () => timers.push(endAfter(GRACE_MS, 'The run was abandoned.'));
    signal?.addEventListener('abort', abandon);
    try {
      return await new Promise((resolve, reject) => {
        worker.onEnd = reject;
        worker.ready.then(() => worker.api.run(job)).then(resolve, reject);
      });
    } finally {
      timers.forEach(clearTimeout);
      signal?.removeEventListener('abort', abandon);
    }
  }

  return {
    size,
    async run(job, signal) {
      const worker = idle.shift() ?? (await new Promise<Worker>((take) => waiting.push(take)));
      try {
        signal?.throwIfAborted();
        return await runOn(worker, job, signal);
      } catch (error) {
        throw signal?.aborted ? signal.reason : error;
      } finally {
        release(worker);
      }
    },
    close() {
      closed = true;
      for (const worker of workers) worker.end('The judge was closed.');
    },
  };
}
