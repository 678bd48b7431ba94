/** Starts the metered Python once, and keeps its memory. Its modules are frozen: it has no files. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  C_MODULES,
  OPENED_MODULES,
  PYTHON_MODULES,
  SUPPLIED_MODULES,
  SUPPLIED_NAMES,
} from '../judge/languages/python/library.ts';
import { STATIC_END, TYPE_TABLES } from '../judge/languages/python/sandbox/build-facts.ts';
import { imageOf } from '../judge/languages/python/sandbox/image.ts';
import {
  call,
  type CPython,
  importFrom,
  newBytes,
  newCString,
  STACK_START,
  startMachine,
} from '../judge/languages/python/sandbox/machine.ts';
import { readLog } from '../judge/wasm/log.ts';
import { type Pointer, readCString, STACK_END } from '../judge/wasm/machine.ts';

const GUEST = 'judge/languages/python/guest';

export const filesIn = (folder: string, ending: string): string[] =>
  (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => path.endsWith(ending) && statSync(`${folder}/${path}`).isFile())
    .sort();

export interface Library {
  modules: [name: string, isPackage: boolean, bytecodeInHex: string][];
  /** As src/app/ambient.d.ts describes it. */
  vocabulary: unknown;
}

export async function compileLibrary(): Promise<Library> {
  const { loadPyodide } = await import('pyodide');
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  const own = filesIn(GUEST, '.py').map((path) => [
    path.replaceAll('\\', '/'),
    readFileSync(join(GUEST, path), 'utf8'),
  ]);
  const compile = pyodide.runPython(readFileSync('build/compile-library.py', 'utf8'));
  const request = {
    own: Object.fromEntries(own),
    wanted: PYTHON_MODULES,
    supplied: SUPPLIED_MODULES,
    opened: OPENED_MODULES,
    singles: SUPPLIED_NAMES,
  };
  return JSON.parse(compile(JSON.stringify(request)));
}

/** Fills CPython's table of frozen modules. Gives the end of what it wrote. */
function freeze({ api, bytes, words }: CPython, { modules }: Library): Pointer {
  const ENTRY_WORDS = 4;
  let end = STATIC_END + 4 * ENTRY_WORDS * (modules.length + 1);
  function put(data: Uint8Array): Pointer {
    bytes.set(data, end);
    return (end += data.length) - data.length;
  }
  modules.forEach(([name, isPackage, hex], index) => {
    const code = Buffer.from(hex, 'hex');
    const entry = [put(Buffer.from(`${name}\0`)), put(code), code.length, Number(isPackage)];
    words.set(entry, STATIC_END / 4 + ENTRY_WORDS * index);
  });
  words[api.PyImport_FrozenModules.value / 4] = STATIC_END;
  return end;
}

/** CPython's table of C modules holds a name and a function for each, and ends with zeros. */
function dropOtherCModules(machine: CPython): void {
  const { api, words } = machine;
  const start = words[api.PyImport_Inittab.value / 4] / 4;
  const kept: number[] = [];
  for (let at = start; words[at]; at += 2) {
    if (C_MODULES.includes(readCString(machine, words[at]))) kept.push(words[at], words[at + 1]);
  }
  words.set([...kept, 0, 0], start);
}

/** Makes C's `long`, `size_t` and pointers the same as its `long long`, for `array` and `struct`. */
function widenTypes({ words }: CPython): void {
  for (const { start, rowWords, signed, unsigned } of TYPE_TABLES) {
    function rowOf(letter: string): Uint32Array {
      let at = start / 4;
      while (words[at] !== letter.charCodeAt(0)) at += rowWords;
      return words.subarray(at + 1, at + rowWords);
    }
    for (const letter of signed) rowOf(letter).set(rowOf('q'));
    for (const letter of unsigned) rowOf(letter).set(rowOf('Q'));
  }
}

const SETTINGS = {
  site_import: 0,
  write_bytecode: 0,
  use_hash_seed: 1,
  hash_seed: 0,
  utf8_mode: 1,
  module_search_paths_set: 1,
  pathconfig_warnings: 0,
};

function initialise(machine: CPython): void {
  const { api } = machine;
  const text = (value: string) => newCString(machine, value);
  const config = api.PyInitConfig_Create();
  const failures = [
    ...Object.entries(SETTINGS).map(([name, value]) =>
      api.PyInitConfig_SetInt(config, text(name), BigInt(value)),
    ),
    api.PyInitConfig_SetStr(config, text('home'), text('/')),
    api.PyInitConfig_SetStr(config, text('executable'), text('/python')),
    machine.enter(api.Py_InitializeFromInitConfig, config),
  ];
  if (failures.some(Boolean))
    throw new Error(`Python did not start. ${failures} ${readLog(machine.streams.log)}`);
}

export async function pythonImage(
  metered: Uint8Array<ArrayBuffer>,
  library: Library,
): Promise<Uint8Array> {
  const machine = await startMachine(await WebAssembly.compile(metered), 'large');
  machine.words[machine.heapEndAddress / 4] = STACK_END;
  machine.api.__wasm_call_ctors();
  machine.api.emscripten_stack_set_limits(STACK_END, STACK_START);
  const end = freeze(machine, library);
  dropOtherCModules(machine);
  widenTypes(machine);
  initialise(machine);
  await call(machine, await importFrom(machine, 'harness', 'set_up'), newBytes(machine, ''));
  return imageOf(machine, end);
}
