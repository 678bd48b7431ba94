/**
 * Compares the sandbox with what 64-bit CPython printed. To record that again, with CPython 3.14 on Linux:
 * NATIVE_PYTHON=python3.14 npx vitest run tests/judge/languages/python/native
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPool } from '../../../support/judging.ts';
import { rawProgram } from './raw-program.ts';

const pool = openPool();
const pathOf = (name) => join(import.meta.dirname, 'native', name);
const read = (name) => readFileSync(pathOf(name), 'utf8');

const INPUT = 'first\n12\n';
const OPENED = 'array bisect collections ctypes decimal fractions functools heapq itertools random';
const HEAD = [
  'import datetime, io, math, os, pickle, re, resource, struct, sys, time',
  ...OPENED.split(' ').map((name) => `from ${name} import *`),
].join('\n');

const PROGRAMS = Object.fromEntries([
  ...read('expressions.txt')
    .trim()
    .split('\n')
    .map((line) => [line, `print(${line})`]),
  ...read('programs.txt')
    .split(/^### /m)
    .slice(1)
    .map((part) => part.split(/\n([^]*)/, 2)),
]);

function runNatively(python, code) {
  const folder = mkdtempSync(join(tmpdir(), 'frontier-'));
  writeFileSync(join(folder, 'solution.py'), `${HEAD}\n${code}`);
  const { status, stdout, stderr } = spawnSync(python, [join(folder, 'solution.py')], {
    input: INPUT,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, PYTHONHASHSEED: '0', PYTHONUTF8: '1' },
  });
  rmSync(folder, { recursive: true });
  return status === 0 ? stdout : `raises ${/(\w+)(:.*)?\n$/.exec(stderr)[1]}`;
}

if (process.env.NATIVE_PYTHON) {
  const answers = Object.entries(PROGRAMS).map(([name, code]) => [
    name,
    runNatively(process.env.NATIVE_PYTHON, code),
  ]);
  writeFileSync(
    pathOf('answers.json'),
    `${JSON.stringify(Object.fromEntries(answers), null, 2)}\n`,
  );
}

const ANSWERS = JSON.parse(read('answers.json'));

async function run(code) {
  const program = rawProgram(`${HEAD}\n${code}`, {
    libraries: ['pickle', 'fractions', 'random', 'datetime'],
  });
  const { ending } = await pool.run({ program, args: JSON.stringify([INPUT]), gasLimit: 2e9 });
  return ending.kind === 'returned'
    ? JSON.parse(ending.value)
    : `raises ${ending.error ?? ending.kind}`;
}

test.each(Object.keys(PROGRAMS))('as on 64-bit CPython: %s', async (name) => {
  expect(await run(PROGRAMS[name])).toBe(ANSWERS[name]);
});
