import engineUrls from 'virtual:engine-urls';
import { createPool, engineFiles, MAX_WORKERS, type Pool } from '../../../judge/wasm/pool.ts';

export const createBrowserPool = (): Pool =>
  createPool({
    size: Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
    // Not compileStreaming, which fails on hosts that serve .wasm under another type.
    files: engineFiles(async (name) => (await fetch(engineUrls[name])).arrayBuffer()),
    startWorker(onCrash) {
      const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.onerror = (event) => onCrash(event.message ?? 'its script did not load');
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
  });
