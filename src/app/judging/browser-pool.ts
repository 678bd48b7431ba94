import { languageOfProgram } from '../../../judge/languages/language.ts';
import { createPool, MAX_WORKERS, type Pool } from '../../../judge/wasm/pool.ts';
import { browserFiles, fetchEngine } from './engine-files.ts';

function openPool(): Pool {
  const pool = createPool({
    size: Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
    files: browserFiles,
    startWorker(onCrash) {
      const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.onerror = (event) => onCrash(event.message ?? 'its script did not load');
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
  });
  return {
    ...pool,
    // A slow download must not hold a worker, nor count against the compiler's time.
    async build(runtime, request, signal) {
      await fetchEngine(languageOfProgram({ runtime }));
      return pool.build(runtime, request, signal);
    },
  };
}

let shared: Pool | undefined;

export const browserPool = (): Pool => (shared ??= openPool());
