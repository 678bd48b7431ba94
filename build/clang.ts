/** Makes what C++ needs beside the compiler: headers, a precompiled prelude, and a library for 64 bits. */
import { readFileSync } from 'node:fs';
import { createTar, parseTar } from 'nanotar';
import { KB } from '../judge/base/limits.ts';
import { readModule, signaturesOf } from '../judge/languages/cpp/binary/module.ts';
import { rewrite } from '../judge/languages/cpp/binary/rewrite.ts';
import { directoryOf, type Files, runTool } from '../judge/languages/cpp/compile/clang.ts';
import {
  CLANG,
  HEADERS,
  WITH_PRELUDE,
  WITHOUT_CATCHING,
} from '../judge/languages/cpp/compile/flags.ts';
import { patchedHeaders, standIns } from './clang-headers.ts';
import { withLimitedMemory } from './clang-memory.ts';
import { HOST_FUNCTIONS, SUPPORT_FUNCTIONS } from './clang-symbols.ts';
import { filesIn } from './python-image.ts';

export const STOCK = 'node_modules/@yowasp/clang/gen';
export const GUEST = 'judge/languages/cpp/guest';

export const limitedClang = (): Uint8Array =>
  withLimitedMemory(readFileSync(`${STOCK}/llvm.core.wasm`));

export const untar = (archive: Uint8Array): Files =>
  Object.fromEntries(
    parseTar(archive).flatMap(({ name, data, type }) =>
      type === 'file' ? [[name.replace(/^\.\//, ''), data ?? '']] : [],
    ),
  );

const tar = (files: Files): Uint8Array =>
  createTar(
    Object.entries(files).map(([name, data]) => ({ name, data })),
    { attrs: { mtime: 0 } },
  );

const stockFiles = (): Files => untar(readFileSync(`${STOCK}/llvm-resources.tar`));

export const guestFiles = (folder: string): string[] => filesIn(`${GUEST}/${folder}`, '');

const readGuest = (folder: string, prefix = ''): Files =>
  Object.fromEntries(
    guestFiles(folder).map((path) => [prefix + path, readFileSync(`${GUEST}/${folder}/${path}`)]),
  );

let clang: Promise<WebAssembly.Module> | undefined;

function toolOn(system: Files) {
  const directory = directoryOf(system);
  return async (command: string[], files: Files): Promise<Uint8Array> => {
    const module = await (clang ??= WebAssembly.compile(limitedClang() as BufferSource));
    const { output, messages } = await runTool({ module, system: directory }, command, files);
    if (!output) throw new Error(`${command.at(-1)} did not build:\n${messages}`);
    return output;
  };
}

/** The pure functions of the 32-bit C library, as the linker writes them. */
export async function linkSupport(): Promise<Uint8Array> {
  const run = toolOn(stockFiles());
  const compile = 'clang -cc1 -triple wasm32-unknown-wasip1 -std=c23 -O2 -emit-obj'.split(' ');
  const object = await run([...compile, ...HEADERS.slice(4), '/support.c'], readGuest('support'));
  const libraries = [
    'wasm32-wasip1/libc-printscan-long-double.a',
    'wasm32-wasip1/libc.a',
    'wasm32-unknown-wasip1/libclang_rt.builtins.a',
  ];
  return run(
    [
      ...`wasm-ld --no-entry --no-stack-first --global-base=${64 * KB} -z stack-size=${64 * KB} --threads=1`.split(
        ' ',
      ),
      ...SUPPORT_FUNCTIONS.map((name) => `--export=${name}`),
      '/support.o',
      ...libraries.map((name) => `/usr/lib/${name}`),
    ],
    { 'support.o': object },
  );
}

export const meterSupport = (linked: Uint8Array): Uint8Array => rewrite(readModule(linked), {});

/** The headers, and the prelude that is compiled from them. */
export async function precompileHeaders(): Promise<Uint8Array> {
  const headers = {
    ...patchedHeaders(stockFiles()),
    ...readGuest('include', 'include/frontier-own/'),
  };
  const flags = ['-O2', '-emit-pch', '-fpch-instantiate-templates', '-fno-pch-timestamp'];
  const prelude = await toolOn(headers)(
    [...CLANG, ...flags, '/usr/include/frontier-own/frontier/prelude.h'],
    {},
  );
  return tar({ ...headers, 'prelude.pch': prelude });
}

/** These define what the prelude declares otherwise. */
const WITHOUT_PRELUDE = ['start.cpp', 'streams.cpp'];

/** These must not be turned into calls of themselves. */
const FREESTANDING = [
  'heap.cpp',
  'new.cpp',
  'stdio.cpp',
  'printf.cpp',
  'stdlib.cpp',
  'sanitizer.cpp',
];

export async function compileObject(headers: Files, name: string): Promise<Uint8Array> {
  const flags = [
    ...['-O2', '-w', '-fno-access-control', '-fwrapv', '-relaxed-aliasing', ...WITHOUT_CATCHING],
    ...(WITHOUT_PRELUDE.includes(name) ? [] : WITH_PRELUDE),
    ...(FREESTANDING.includes(name)
      ? ['malloc', 'calloc', 'free', 'fwrite', 'fputs', 'strtol', 'strtod'].map(
          (one) => `-fno-builtin-${one}`,
        )
      : []),
  ];
  return toolOn(headers)([...CLANG, ...flags, '-emit-obj', `/${name}`], readGuest('library'));
}

/** All that stands at /usr when a program is built. */
export function systemOf(headers: Files, objects: Files, support: Uint8Array): Uint8Array {
  const signatures = signaturesOf(readModule(support));
  return tar({
    ...headers,
    ...readGuest('extensions', 'include/frontier-own/'),
    ...standIns('include/frontier-own/'),
    ...objects,
    'lib/support.json': JSON.stringify(signatures),
    'lib/imports.txt': [...Object.keys(signatures), ...HOST_FUNCTIONS].join('\n'),
  });
}
