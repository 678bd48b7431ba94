import { createPool, MAX_WORKERS, type Pool } from '../../../judge/wasm/pool.ts';
import { browserFiles } from './engine-files.ts';

let pool: Pool | undefined;

export const browserPool = (): Pool =>
  (pool ??= createPool({
    size: Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
    files: browserFiles,
    startWorker(onCrash) {
      const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.onerror = (event) => onCrash(event.message ?? 'its script did not load');
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
  }));
