import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import {
  createPool,
  engineFiles,
  MAX_WORKERS,
  type Pool,
  type PoolOptions,
} from '../../judge/wasm/pool.ts';
import { CLI_FOLDER } from './folder.ts';

/** Enough native stack for the guest to reach its own limit first. */
const STACK_MB = 512;

/** `folder` holds the built worker and engine. */
export function createNodePool(folder: string, overrides: Partial<PoolOptions> = {}): Pool {
  return createPool({
    size: Math.min(availableParallelism(), MAX_WORKERS),
    files: engineFiles((name) => readFile(join(folder, name))),
    startWorker(onCrash) {
      const resourceLimits = { stackSizeMb: STACK_MB };
      const worker = new Worker(join(folder, 'worker.js'), { resourceLimits }).on('error', onCrash);
      return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
    },
    ...overrides,
  });
}

/** The workers start at once, and so get ready while `use` is still reading its input. */
export async function withPool<T>(use: (pool: Pool) => Promise<T>): Promise<T> {
  const pool = createNodePool(CLI_FOLDER);
  try {
    return await use(pool);
  } finally {
    pool.close();
  }
}
