import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { meterCPython } from './cpython.ts';
import { unwindable } from './meter.ts';
import { compileLibrary, filesIn, type Library, pythonImage } from './python-image.ts';
import { meterQuickJs, QUICKJS_FEATURES } from './quickjs.ts';

interface Recipe {
  /** All that goes into it. */
  inputs: string[];
  make(): Promise<Uint8Array>;
}

const { resolve: locate } = createRequire(import.meta.url);
const STOCK_QUICKJS = locate('@jitl/quickjs-wasmfile-release-sync/wasm');
const STOCK_CPYTHON = locate('pyodide/pyodide.asm.wasm');
const PYTHON = 'judge/languages/python';

const QUICKJS_INPUTS = [
  STOCK_QUICKJS,
  'build/meter.ts',
  'build/quickjs.ts',
  'judge/languages/javascript/sandbox/build-facts.ts',
];

const CPYTHON_INPUTS = [
  STOCK_CPYTHON,
  'build/meter.ts',
  'build/cpython.ts',
  'build/cpython-hash.ts',
  'build/cpython-hash-values.ts',
  `${PYTHON}/sandbox/build-facts.ts`,
];

const LIBRARY_INPUTS = [
  locate('pyodide/python_stdlib.zip'),
  'build/compile-library.py',
  `${PYTHON}/library.ts`,
  ...filesIn(`${PYTHON}/guest`, '.py').map((path) => `${PYTHON}/guest/${path}`),
];

const read = async (name: string) => readFileSync(await built(name));
const pythonLibrary = async (): Promise<Library> =>
  JSON.parse(`${await read('python-library.json')}`);

const RECIPES: Record<string, Recipe> = {
  'quickjs.wasm': { inputs: QUICKJS_INPUTS, make: () => meterQuickJs(readFileSync(STOCK_QUICKJS)) },
  'quickjs-deep.wasm': {
    inputs: QUICKJS_INPUTS,
    make: async () => unwindable(await read('quickjs.wasm'), QUICKJS_FEATURES),
  },
  'python.wasm': { inputs: CPYTHON_INPUTS, make: () => meterCPython(readFileSync(STOCK_CPYTHON)) },
  'python-library.json': {
    inputs: LIBRARY_INPUTS,
    make: async () => Buffer.from(JSON.stringify(await compileLibrary())),
  },
  'python.image': {
    inputs: [
      ...CPYTHON_INPUTS,
      ...LIBRARY_INPUTS,
      'build/python-image.ts',
      `${PYTHON}/sandbox/system-calls.ts`,
      `${PYTHON}/sandbox/file-calls.ts`,
    ],
    make: async () => pythonImage(await read('python.wasm'), await pythonLibrary()),
  },
};

const FOR_THE_COMMAND = ['quickjs.wasm', 'python.wasm', 'python.image'];

/** Node's workers have stack enough without the deep engine. */
const FOR_THE_PAGE = [...FOR_THE_COMMAND, 'quickjs-deep.wasm'];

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

async function engineList(): Promise<string> {
  const lines = ['const files = {};', 'export default files;'];
  for (const [i, name] of FOR_THE_PAGE.entries()) {
    const path = await built(name);
    lines.push(
      `import url${i} from ${JSON.stringify(`${path}?url`)};`,
      `files['${name}'] = { url: url${i}, size: ${statSync(path).size} };`,
    );
  }
  return lines.join('\n');
}

const VIRTUAL: Record<string, () => Promise<string>> = {
  'virtual:engine-files': engineList,
  'virtual:python-names': async () =>
    `export default ${JSON.stringify((await pythonLibrary()).vocabulary)};`,
};

/** Tells the page of the engines' files, and puts them beside the command. */
export function enginePlugin(): Plugin {
  return {
    name: 'frontier:engine',
    enforce: 'pre',
    resolveId: (id) => (id in VIRTUAL ? `\0${id}` : undefined),
    load: (id) => VIRTUAL[id.slice(1)]?.(),
    async generateBundle() {
      if (this.environment.config.consumer !== 'server') return;
      for (const fileName of FOR_THE_COMMAND) {
        this.emitFile({ type: 'asset', fileName, source: await read(fileName) });
      }
    },
  };
}
