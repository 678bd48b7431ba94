import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { licenceList, noticeOfPackage, packageOf } from '../../build/licences/list.ts';
import { scratch } from '../support/command.ts';

/** Each needs no more than its notice, but for Pyodide's MPL, which also asks where the source is. */
const FITTING =
  /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|LLVM-exception|BlueOak-1\.0\.0|OFL-1\.1|CC-BY-4\.0|MPL-2\.0|Python-2\.0|Zlib|dtoa|bzip2-1\.0\.6|SunPro|Unicode-3\.0|public domain)$/;

const IN_BOTH = [
  ['a worker', 'acorn ', 'Copyright (C) 2012-2022 by various contributors'],
  ['the sandbox', 'lodash ', 'OpenJS Foundation'],
  ['a package that ships no text', 'trie-prefix-tree ', 'Permission is hereby granted'],
  ['an engine', 'QuickJS', 'Fabrice Bellard'],
  ['an engine', 'CPython', 'PYTHON SOFTWARE FOUNDATION LICENSE'],
  ['an engine', 'Pyodide', 'Mozilla Public License Version 2.0'],
  ['the compiler', 'Clang and LLD', 'LLVM Exceptions'],
  ['the compiler’s library', 'In wasi-libc: cloudlibc', 'Nuxi'],
  ['an engine’s library', 'In CPython: bzip2', 'Julian R Seward'],
];

describe.each([
  ['cli', [['the command', 'commander ', 'TJ Holowaychuk']], 'monaco-editor'],
  [
    'app',
    [
      ['the page', 'dexie ', 'Apache License'],
      ['a package’s own notices', 'monaco-editor ', 'THIRD-PARTY SOFTWARE NOTICES'],
      ['a font', '@fontsource-variable/inter ', 'SIL OPEN FONT LICENSE'],
      ['a package with no licence in its manifest', 'svelte-toolbelt ', 'MIT License'],
      ['the formatter', 'In @wasm-fmt/clang-format', 'LLVM Exceptions'],
      ['the service worker', 'Workbox', 'Google LLC'],
    ],
    'commander',
  ],
])('the licences of dist/%s', (folder, own, foreign) => {
  const [, ...parts] = readFileSync(`dist/${folder}/licences.txt`, 'utf8').split(/^={80}\n/m);
  const sections = parts.flatMap((heading, at) =>
    at % 2 ? [] : { title: heading.split('\n')[0], text: parts[at + 1] },
  );
  const named = (name) => sections.find(({ title }) => title.startsWith(name));

  test.each([...IN_BOTH, ...own])('cover %s: %s', (_, name, words) => {
    expect(named(name).text).toContain(words);
  });

  test('leave out what is not bundled', () => {
    expect([named(foreign), named('vitest')]).toEqual([undefined, undefined]);
  });

  test('all fit a project under the MIT licence', () => {
    const unfitting = sections.filter(({ title }) =>
      /\(+([^()]*)\)+$/
        .exec(title)[1]
        .split(/ (?:AND|OR|WITH) /)
        .some((id) => !FITTING.test(id)),
    );
    expect(unfitting.map(({ title }) => title)).toEqual([]);
  });
});

test.each([
  ['/a/node_modules/b/c.js', '/a/node_modules/b'],
  ['/a/node_modules/b/node_modules/@c/d/e.d.ts?raw', '/a/node_modules/b/node_modules/@c/d'],
  ['/a/node_modules/.cache/b/c.wasm?url', undefined],
  ['/a/src/b.ts', undefined],
])('the package of %s is %s', (moduleId, folder) => {
  expect(packageOf(moduleId)).toBe(folder);
});

test('a package that names no licence stops the build, and so does a text that is missing', () => {
  const folder = join(scratch, 'nameless');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"name": "nameless", "version": "1.0.0"}');
  expect(() => noticeOfPackage(folder)).toThrow('nameless is bundled, but names no licence');
  const texts = [join(folder, 'LICENSE')];
  expect(() => licenceList([{ name: 'Compiler', licence: 'MIT', texts }])).toThrow(texts[0]);
});
