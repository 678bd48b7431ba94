import { type Endpoint, proxy, type Remote, wrap } from 'comlink';
import { JudgeFault, messageOf } from '../base/fault.ts';
import { GAS_PER_SECOND } from '../base/limits.ts';
import { oncePerKey } from '../base/once.ts';
import {
  type Batch,
  BATCH_GAS,
  type EngineFiles,
  type Job,
  type Outcome,
  type Program,
  type WorkerApi,
} from './job.ts';

/** Each worker can hold over 400 MB, and few suites have work for more. */
export const MAX_WORKERS = 4;

/** An abandoned job may finish within this time, which spares starting a new worker. */
const GRACE_MS = 60;

const LARGEST_BATCH = 64;

const PROGRAMS_HELD = 16;

/** Only a backstop: gas ends every run long before, even on a slow or busy machine. */
const defaultWatchdogMs = (job: Job): number => 30_000 + (20_000 * job.gasLimit) / GAS_PER_SECOND;

/** A compiler's limits on memory and depth end nearly every runaway, the same on any machine. This ends the rest. */
const BUILD_SECONDS = 90;

/** The one thing in which hosts differ. */
export type StartWorker = (onCrash: (error: unknown) => void) => {
  endpoint: Endpoint;
  terminate(): void;
};

export interface PoolOptions {
  files: EngineFiles;
  startWorker: StartWorker;
  size: number;
  watchdogMs?: (job: Job) => number;
}

export interface Pool {
  size: number;
  /** Jobs start in the order in which they were asked for. */
  run(job: Job, signal?: AbortSignal): Promise<Outcome>;
  /** Has a worker run a compiler. It goes before the jobs that wait. */
  build(runtime: string, request: unknown, signal?: AbortSignal): Promise<unknown>;
  close(): void;
}

interface Worker {
  api: Remote<WorkerApi>;
  ready: Promise<void>;
  /** The keys of the programs that it has been sent, the latest used last. */
  held: Set<string>;
  /** Why the worker was ended, once it has been. */
  ended?: JudgeFault;
  onEnd?: (fault: JudgeFault) => void;
  end(reason: string): void;
}

interface Waiting {
  job: Job;
  signal?: AbortSignal;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

const goTogether = (a: Waiting, b: Waiting): boolean =>
  a.job.program === b.job.program &&
  a.job.gasLimit === b.job.gasLimit &&
  a.job.isSuspect === b.job.isSuspect &&
  a.signal === b.signal &&
  !a.job.record &&
  !b.job.record;

/** A worker gets a program's bytes once, and after that its key. */
function handOver({ held }: Worker, program: Program): Omit<Batch, 'cases' | 'gasLimit'> {
  const { key, variant } = program;
  const added = held.delete(key) ? undefined : program;
  held.add(key);
  const [dropped] = held.size > PROGRAMS_HELD ? held : [];
  if (dropped) held.delete(dropped);
  return { key, variant, added, dropped };
}

export function createPool(options: PoolOptions): Pool {
  const { files, startWorker, size, watchdogMs = defaultWatchdogMs } = options;
  const workers = new Set<Worker>();
  const idle = Array.from({ length: size }, hire);
  let waiting: Waiting[] = [];
  const builds: ((worker: Worker) => Promise<void>)[] = [];
  /** Going by the latest case, how many make a batch. It changes no result. */
  let batchSize = 1;
  let closed = false;

  function hire(): Worker {
    const thread = startWorker((error) => worker.end(`A worker failed: ${messageOf(error)}`));
    const api = wrap<WorkerApi>(thread.endpoint);
    const worker: Worker = {
      api,
      ready: api.start(proxy(files)),
      held: new Set(),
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

  function takeBatch(): Waiting[] {
    const most = Math.min(batchSize, Math.ceil(waiting.length / size));
    let count = 1;
    while (count < most && goTogether(waiting[0], waiting[count])) count++;
    return waiting.splice(0, count);
  }

  function dispatch(): void {
    while (idle.length > 0 && builds.length + waiting.length > 0) {
      const worker = idle.shift()!;
      (builds.shift()?.(worker) ?? serve(worker, takeBatch())).then(() => {
        idle.push(worker.ended && !closed ? hire() : worker);
        dispatch();
      });
    }
  }

  async function serve(worker: Worker, batch: Waiting[]): Promise<void> {
    const [{ job, signal }] = batch;
    try {
      const { program, gasLimit, record, isSuspect } = job;
      const cases = batch.map(({ job: { args, callLimit } }) => ({ args, callLimit }));
      const outcomes = await ask(
        worker,
        [watchdogMs(job), 'The sandbox stopped answering, and was restarted.'],
        signal,
        (api) => api.run({ ...handOver(worker, program), gasLimit, record, isSuspect, cases }),
      );
      outcomes.forEach((outcome, index) => batch[index].resolve(outcome));
      waiting = [...batch.slice(outcomes.length), ...waiting];
      batchSize = Math.min(LARGEST_BATCH, Math.ceil(BATCH_GAS / 2 / outcomes.at(-1)!.gas));
    } catch (error) {
      for (const { reject } of batch) reject(signal?.aborted ? signal.reason : error);
    }
  }

  async function ask<T>(
    worker: Worker,
    watchdog: [ms: number, reason: string],
    signal: AbortSignal | undefined,
    call: (api: Worker['api']) => Promise<T>,
  ): Promise<T> {
    signal?.throwIfAborted();
    if (worker.ended) throw worker.ended;
    const endAfter = (ms: number, reason: string) => setTimeout(() => worker.end(reason), ms);
    const timers = [endAfter(...watchdog)];
    const abandon = () => timers.push(endAfter(GRACE_MS, 'The run was abandoned.'));
    signal?.addEventListener('abort', abandon);
    try {
      return await new Promise((resolve, reject) => {
        worker.onEnd = reject;
        worker.ready.then(() => call(worker.api)).then(resolve, reject);
      });
    } finally {
      timers.forEach(clearTimeout);
      signal?.removeEventListener('abort', abandon);
    }
  }

  return {
    size,
    run: (job, signal) =>
      new Promise((resolve, reject) => {
        waiting.push({ job, signal, resolve, reject });
        dispatch();
      }),
    build: (runtime, request, signal) =>
      new Promise((resolve, reject) => {
        builds.push((worker) =>
          ask(
            worker,
            [
              1000 * BUILD_SECONDS,
              `The compiler was stopped after ${BUILD_SECONDS} s. Look for a costly template or constant expression.`,
            ],
            signal,
            (api) => api.build(runtime, request),
          ).then(resolve, reject),
        );
        dispatch();
      }),
    close() {
      closed = true;
      for (const worker of workers) worker.end('The judge was closed.');
    },
  };
}

export const engineFiles = (
  read: (name: string) => Promise<Uint8Array<ArrayBuffer>>,
): EngineFiles => ({
  module: oncePerKey(async (name) => WebAssembly.compile(await read(name))),
  bytes: oncePerKey(read),
});
