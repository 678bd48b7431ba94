/**
 * What ships without the bundler seeing it as a package: the engines with all that is compiled into
 * them, and what packages carry inside. To add one, add an entry.
 */

export interface Notice {
  name: string;
  /** An SPDX expression, where there is one. */
  licence: string;
  /** Where its source can be had. */
  source?: string;
  /** For a standard text, which names no holder. */
  copyright?: string;
  /** The paths of its licence's texts. */
  texts: string[];
}

export const text = (name: string): string => `build/licences/texts/${name}.txt`;

export const EVERYWHERE: Notice[] = [
  {
    name: 'QuickJS, as built by quickjs-emscripten',
    licence: 'MIT',
    source: 'https://github.com/justjake/quickjs-emscripten',
    texts: ['node_modules/@jitl/quickjs-wasmfile-release-sync/LICENSE'],
  },
  {
    name: 'CPython, with its standard library',
    licence: 'Python-2.0',
    source: 'https://github.com/python/cpython',
    texts: [text('cpython')],
  },
  {
    name: 'Pyodide, with hiwire',
    licence: 'MPL-2.0',
    source: 'https://github.com/pyodide/pyodide',
    texts: [text('MPL-2.0')],
  },
  {
    name: 'In CPython: Expat, libffi, libmpdec, zlib, SipHash, dtoa, cfuhash, the Mersenne Twister and WIDE’s sockets',
    licence: 'MIT AND BSD-2-Clause AND BSD-3-Clause AND Zlib AND dtoa',
    source: 'https://docs.python.org/3/license.html',
    texts: [text('cpython-incorporated')],
  },
  {
    name: 'In CPython: HACL*',
    licence: 'MIT',
    source: 'https://github.com/hacl-star/hacl-star',
    copyright: '2016-2022 INRIA, CMU and Microsoft Corporation; 2022-2023 HACL* Contributors',
    texts: [text('MIT')],
  },
  {
    name: 'In CPython: bzip2',
    licence: 'bzip2-1.0.6',
    source: 'https://sourceware.org/bzip2/',
    copyright: '1996-2010 Julian R Seward',
    texts: [text('bzip2')],
  },
  {
    name: 'In CPython: Zstandard, and its bindings from pyzstd',
    licence: 'BSD-3-Clause',
    source: 'https://github.com/facebook/zstd',
    copyright: 'Meta Platforms, Inc. and affiliates; 2020-present Ma Lin and contributors',
    texts: [text('BSD-3-Clause')],
  },
  {
    name: 'In CPython: SQLite',
    licence: 'public domain',
    source: 'https://sqlite.org',
    texts: [],
  },
  {
    name: 'In CPython: liblzma',
    licence: 'public domain',
    source: 'https://tukaani.org/xz/',
    texts: [],
  },
  {
    name: 'Clang and LLD, of the LLVM project, as built by YoWASP',
    licence: 'Apache-2.0 WITH LLVM-exception',
    source: 'https://www.npmjs.com/package/@yowasp/clang',
    texts: [text('Apache-2.0'), text('LLVM-exception')],
  },
  {
    name: 'For C++: the headers of Clang, and of libc++ with changes of ours',
    licence: 'Apache-2.0 WITH LLVM-exception',
    source: 'https://github.com/llvm/llvm-project',
    texts: [text('Apache-2.0'), text('LLVM-exception')],
  },
  {
    name: 'In Clang and for C++: wasi-libc, which has musl in it, with changes of ours to its headers',
    licence: 'Apache-2.0 WITH LLVM-exception AND MIT',
    source: 'https://github.com/WebAssembly/wasi-libc',
    texts: [text('Apache-2.0'), text('LLVM-exception'), text('musl')],
  },
  {
    name: 'In wasi-libc: cloudlibc',
    licence: 'BSD-2-Clause',
    source: 'https://github.com/NuxiNL/cloudlibc',
    copyright: '2015-2017 Nuxi (https://nuxi.nl/) and contributors',
    texts: [text('BSD-2-Clause')],
  },
  {
    name: 'In wasi-libc: Doug Lea’s dlmalloc',
    licence: 'public domain',
    source: 'https://github.com/WebAssembly/wasi-libc',
    texts: [],
  },
  {
    name: 'In the engines: Emscripten’s system libraries',
    licence: 'MIT',
    source: 'https://github.com/emscripten-core/emscripten',
    copyright: 'The Emscripten Authors',
    texts: [text('MIT')],
  },
  {
    name: 'In the engines: musl',
    licence: 'MIT',
    source: 'https://musl.libc.org',
    texts: [text('musl')],
  },
  {
    name: 'In the engines: LLVM’s compiler-rt, libc++, libc++abi and libunwind',
    licence: 'Apache-2.0 WITH LLVM-exception',
    source: 'https://github.com/llvm/llvm-project',
    texts: [text('Apache-2.0'), text('LLVM-exception')],
  },
  {
    name: 'In the engines: the tables of the Unicode Character Database',
    licence: 'Unicode-3.0',
    source: 'https://www.unicode.org/license.txt',
    copyright: 'Unicode, Inc.',
    texts: [],
  },
  {
    name: 'fdlibm, whose steps Math.log, Math.log10 and Math.exp follow',
    licence: 'SunPro',
    source: 'https://www.netlib.org/fdlibm/',
    copyright: '1993, 2004 Sun Microsystems, Inc. All rights reserved.',
    texts: [text('fdlibm')],
  },
  {
    name: 'The helpers that Vite and Rolldown add to a bundle',
    licence: 'MIT',
    source: 'https://github.com/rolldown/rolldown',
    texts: ['node_modules/rolldown/LICENSE'],
  },
];

/** The command has none of these. */
export const IN_THE_PAGE: Notice[] = [
  {
    // The service worker is built after the list, which it keeps for use offline.
    name: 'Workbox',
    licence: 'MIT',
    source: 'https://github.com/GoogleChrome/workbox',
    texts: ['node_modules/workbox-precaching/LICENSE'],
  },
  {
    name: 'In @wasm-fmt/clang-format: clang-format, of the LLVM project',
    licence: 'Apache-2.0 WITH LLVM-exception',
    source: 'https://github.com/llvm/llvm-project',
    texts: [text('Apache-2.0'), text('LLVM-exception')],
  },
  {
    name: 'In monaco-editor: the Codicons font',
    licence: 'CC-BY-4.0',
    source: 'https://github.com/microsoft/vscode-codicons',
    copyright: 'Microsoft Corporation',
    texts: [],
  },
  {
    name: 'In monaco-vim: CodeMirror’s Vim bindings',
    licence: 'MIT',
    source: 'https://github.com/codemirror/codemirror5',
    copyright: 'Marijn Haverbeke and others',
    texts: [text('MIT')],
  },
];
