import { readdir, readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { gunzip } from 'node:zlib';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { MB } from '../../judge/base/limits.ts';
import {
  createPool,
  engineFiles,
  MAX_WORKERS,
  type Pool,
  type PoolOptions,
} from '../../judge/wasm/pool.ts';
import { CLI_FOLDER } from './folder.ts';

/** Enough native stack for the guest to reach its own limit first. */
const STACK_MB = 1024;

const SIZE = Math.min(availableParallelism(), MAX_WORKERS);

/** A large one is compressed, and lies in numbered parts. */
async function readEngineFile(folder: string, name: string): Promise<Uint8Array<ArrayBuffer>> {
  const parts = (await readdir(folder)).filter((one) => one.startsWith(`${name}.`)).sort();
  if (parts.length === 0) return readFile(join(folder, name));
  const packed = await Promise.all(parts.map((part) => readFile(join(folder, part))));
  return promisify(gunzip)(Buffer.concat(packed), { chunkSize: 16 * MB });
}

/** `folder` holds the built worker and engine. */
export function createNodePool(folder: string, overrides: Partial<PoolOptions> = {}): Pool {
  return createPool({
    size: SIZE,
    files: engineFiles((name) => readEngineFile(folder, name)),
    startWorker(onCrash) {
      const resourceLimits = { stackSizeMb: STACK_MB };
      const worker = new Worker(join(folder, 'worker.js'), { resourceLimits }).on('error', onCrash);
      return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
    },
    ...overrides,
  });
}

let shared: Pool | undefined;

/** The command's one pool. Its workers start when it is first used. */
export const commandPool: Pool = {
  size: SIZE,
  run: (...args) => (shared ??= createNodePool(CLI_FOLDER)).run(...args),
  build: (...args) => (shared ??= createNodePool(CLI_FOLDER)).build(...args),
  close: () => shared?.close(),
};

/** The workers start at once, and so get ready while `use` is still reading its input. */
export function withPool<T>(use: (pool: Pool) => Promise<T>): Promise<T> {
  shared ??= createNodePool(CLI_FOLDER);
  return use(commandPool);
}
