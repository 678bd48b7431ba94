import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../judge/languages/language.ts';
import { GAS, PROBES } from './probes.ts';
import { build, pool, runWhole } from './support.ts';

const probe = (input, gasLimit?) => runWhole(PROBES, input, gasLimit);

test('gas is as pinned for this version of the engine', async () => {
  const measured = { version: LANGUAGES.cpp.engine };
  for (const input of Object.keys(GAS).slice(1)) measured[input] = (await probe(input)).gas;
  expect(measured).toEqual(GAS);
});

test('gas, the clock, random numbers and addresses repeat, whatever ran before', async () => {
  const first = await probe('work 3000');
  for (const other of ['heap 3', 'work 10', 'loop 0']) await probe(other, 1e7);
  expect(await probe('work 3000')).toEqual(first);
  expect((await probe('work 6000')).gas).toBeGreaterThan(1.8 * first.gas);
});

test('a generator’s clock follows its seed', async () => {
  const args = JSON.stringify(['work 0', { seed: 7 }]);
  const { ending } = await pool.run({ program: await build(PROBES), args, gasLimit: 1e9 });
  expect(Math.floor(JSON.parse(ending.value).split(' ')[1] / 1e9)).toBe(7);
});

test('each case starts from a clean state', async () => {
  for (let round = 0; round < 3; round++) expect((await probe('state 7')).printed).toBe('0');
});

test('recursion goes a million deep, and without end is an error on its line', async () => {
  expect((await probe('down 1000000')).printed).toBe('1000000');
  expect((await probe('down -1')).ending).toMatchObject({ error: 'StackOverflow', line: 4 });
});

test('nearly all of the memory can be used, and no more', async () => {
  expect(await probe('heap 440')).toMatchObject({ printed: '1' });
  expect((await probe('heap 520')).ending.kind).toBe('out-of-memory');
});

test('running out of gas cannot be caught', async () => {
  expect(await probe('loop 0', 1e8)).toMatchObject({ ending: { kind: 'out-of-gas' }, gas: 1e8 });
});

test('endless output is cut off', async () => {
  expect((await probe('print 5000', 4e9)).ending.error).toBe('OutputLimit');
});

test('there are no files, no environment and no commands', async () => {
  expect((await probe('files 0')).printed).toBe('111-1');
});

test('a program that redirects its streams still gets the case', async () => {
  expect((await probe('redirected 0 12')).printed).toBe('12');
});

test('exit keeps what was printed, and its status counts', async () => {
  expect(await probe('exit 0')).toMatchObject({ printed: 'so far', log: 'logged' });
  expect((await probe('exit 3')).ending).toMatchObject({ kind: 'threw', status: 3 });
});

test('what is read can be measured, and read again', async () => {
  expect((await probe('seek 123')).printed).toBe('8seek');
});
