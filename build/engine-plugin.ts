import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { unwindable } from './meter.ts';
import { meterQuickJs, QUICKJS_FEATURES } from './quickjs.ts';

interface Recipe {
  /** All that goes into it. */
  inputs: string[];
  make(): Promise<Uint8Array>;
  /** Node's workers have stack enough without it. */
  browserOnly?: boolean;
}

const STOCK_QUICKJS = createRequire(import.meta.url).resolve(
  '@jitl/quickjs-wasmfile-release-sync/wasm',
);

const QUICKJS_INPUTS = [
  STOCK_QUICKJS,
  'build/meter.ts',
  'build/quickjs.ts',
  'judge/languages/javascript/sandbox/build-facts.ts',
];

const RECIPES: Record<string, Recipe> = {
  'quickjs.wasm': { inputs: QUICKJS_INPUTS, make: () => meterQuickJs(readFileSync(STOCK_QUICKJS)) },
  'quickjs-deep.wasm': {
    inputs: QUICKJS_INPUTS,
    make: async () => unwindable(readFileSync(await built('quickjs.wasm')), QUICKJS_FEATURES),
    browserOnly: true,
  },
};

/** An engine's file is built on demand, and cached under a digest of its inputs. */
async function built(name: string): Promise<string> {
  const { inputs, make } = RECIPES[name];
  const contents = Buffer.concat(inputs.map((path) => readFileSync(path)));
  const digest = createHash('sha256').update(contents).digest('hex').slice(0, 16);
  const path = resolve('node_modules/.cache/frontier', digest, name);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    // Builds may run side by side, and none must see half a file.
    writeFileSync(`${path}.${process.pid}`, await make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

const URLS = 'virtual:engine-urls';

/** Gives the page the address of each engine file by name, and puts the files beside the command. */
export function enginePlugin(): Plugin {
  return {
    name: 'frontier:engine',
    enforce: 'pre',
    resolveId: (id) => (id === URLS ? `\0${URLS}` : undefined),
    async load(id) {
      if (id !== `\0${URLS}`) return;
      const lines = ['const urls = {};', 'export default urls;'];
      for (const [i, name] of Object.keys(RECIPES).entries()) {
        const path = JSON.stringify(`${await built(name)}?url`);
        lines.push(`import url${i} from ${path};`, `urls['${name}'] = url${i};`);
      }
      return lines.join('\n');
    },
    async generateBundle() {
      if (this.environment.config.consumer !== 'server') return;
      for (const [fileName, { browserOnly }] of Object.entries(RECIPES)) {
        if (!browserOnly)
          this.emitFile({ type: 'asset', fileName, source: readFileSync(await built(fileName)) });
      }
    },
  };
}
