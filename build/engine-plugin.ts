import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { meter } from './meter.ts';

const INPUTS = [
  createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
  'build/meter.ts',
  'judge/languages/javascript/sandbox/build-facts.ts',
];

/** The metered binary is built on demand, and cached under a digest of all that goes into it. */
async function meteredBinaryPath(): Promise<string> {
  const contents = INPUTS.map((path) => readFileSync(path));
  const digest = createHash('sha256').update(Buffer.concat(contents)).digest('hex').slice(0, 16);
  const path = resolve('node_modules/.cache/frontier', digest, 'quickjs.wasm');
  if (!existsSync(path)) {
    const binary = await meter(contents[0]);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, binary);
  }
  return path;
}

/** Gives the page `virtual:quickjs.wasm?url`, and puts `quickjs.wasm` beside the command. */
export function enginePlugin(): Plugin {
  return {
    name: 'frontier:engine',
    enforce: 'pre',
    async resolveId(id) {
      if (id === 'virtual:quickjs.wasm?url') return `${await meteredBinaryPath()}?url`;
    },
    async generateBundle() {
      if (this.environment.config.consumer !== 'server') return;
      const source = readFileSync(await meteredBinaryPath());
      this.emitFile({ type: 'asset', fileName: 'quickjs.wasm', source });
    },
  };
}
