import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { once } from '../judge/base/once.ts';
import * as clang from './clang.ts';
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
const CLANG_FORMAT = locate('@wasm-fmt/clang-format/wasm');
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

const CPP = 'judge/languages/cpp';

const inFolder = (folder: string, ending = ''): string[] =>
  filesIn(folder, ending).map((path) => `${folder}/${path}`);

/** Its version stands for the compiler, which is too large to digest at each build. */
const CLANG_INPUTS = [
  `${clang.STOCK}/../package.json`,
  'build/clang.ts',
  `${CPP}/compile/flags.ts`,
];
const SUPPORT_INPUTS = [
  ...CLANG_INPUTS,
  'build/clang-symbols.ts',
  ...inFolder(`${clang.GUEST}/support`),
];
const HEADER_INPUTS = [
  ...CLANG_INPUTS,
  'build/clang-headers.ts',
  ...inFolder(`${clang.GUEST}/include`, '.h'),
];
const UNITS = filesIn(`${clang.GUEST}/library`, '.cpp');
const objectOf = (unit: string): string => unit.replace(/cpp$/, 'o');

const cppHeaders = once(async () => clang.untar(await read('cpp-headers.tar')));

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
  'clang.wasm': {
    inputs: [CLANG_INPUTS[0], 'build/clang-memory.ts', `${CPP}/limits.ts`],
    make: async () => clang.limitedClang(),
  },
  'clang-format.wasm': { inputs: [CLANG_FORMAT], make: async () => readFileSync(CLANG_FORMAT) },
  'cpp-support.linked': { inputs: SUPPORT_INPUTS, make: clang.linkSupport },
  'cpp-support.wasm': {
    inputs: [...SUPPORT_INPUTS, ...inFolder(`${CPP}/binary`)],
    make: async () => clang.meterSupport(await read('cpp-support.linked')),
  },
  'cpp-headers.tar': { inputs: HEADER_INPUTS, make: clang.precompileHeaders },
  ...Object.fromEntries(
    UNITS.map((unit): [string, Recipe] => [
      objectOf(unit),
      {
        inputs: [
          ...HEADER_INPUTS,
          ...inFolder(`${clang.GUEST}/library`, '.h'),
          `${clang.GUEST}/library/${unit}`,
        ],
        make: async () => clang.compileObject(await cppHeaders(), unit),
      },
    ]),
  ),
  'cpp-system.tar': {
    inputs: [...SUPPORT_INPUTS, ...HEADER_INPUTS, ...inFolder(clang.GUEST)],
    async make() {
      const objects: Record<string, Uint8Array> = {};
      for (const name of UNITS.map(objectOf)) objects[`lib/${name}`] = await read(name);
      return clang.systemOf(await cppHeaders(), objects, await read('cpp-support.linked'));
    },
  },
};

/** These are compressed and cut up, so that a download can resume, and no host refuses a file for its size. */
const PACKED = ['clang.wasm', 'cpp-system.tar'];
const PART_SIZE = 4 * 2 ** 20;

/** The files in which one is shipped. */
async function partsOf(name: string): Promise<string[]> {
  const path = await built(name);
  if (!PACKED.includes(name)) return [path];
  const folder = `${path}.parts`;
  if (!existsSync(folder)) {
    const [packed, draft] = [gzipSync(readFileSync(path)), mkdtempSync(folder)];
    for (let part = 0; part * PART_SIZE < packed.length; part++) {
      const bytes = packed.subarray(part * PART_SIZE, (part + 1) * PART_SIZE);
      writeFileSync(`${draft}/${name}.${String(part).padStart(2, '0')}.part`, bytes);
    }
    if (!existsSync(folder)) renameSync(draft, folder);
  }
  return inFolder(folder);
}

const FOR_THE_COMMAND = [
  'quickjs.wasm',
  'python.wasm',
  'python.image',
  'cpp-support.wasm',
  ...PACKED,
];

/** Node's workers have stack enough without the deep engine, and the command formats nothing. */
const FOR_THE_PAGE = [...FOR_THE_COMMAND, 'quickjs-deep.wasm', 'clang-format.wasm'];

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
  for (const name of FOR_THE_PAGE) {
    lines.push(`files['${name}'] = { isPacked: ${PACKED.includes(name)}, parts: [] };`);
    for (const path of await partsOf(name)) {
      const url = `url${lines.length}`;
      lines.push(
        `import ${url} from ${JSON.stringify(`${path}?url`)};`,
        `files['${name}'].parts.push({ url: ${url}, size: ${statSync(path).size} });`,
      );
    }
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
      for (const name of FOR_THE_COMMAND) {
        for (const path of await partsOf(name))
          this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(path) });
      }
    },
  };
}
