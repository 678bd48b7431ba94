import { expect, test } from 'vitest';
import { openPool } from '../../../support/judging.ts';
import { compileBody, gasOf, inSandbox, onNode, seeded } from './both-engines.ts';

const pool = openPool();

/** Lists with runs, ties and clumps, which bring out galloping and each way of merging. */
const LISTS = `
  const lists = [0, 1, 2, 3, 7, 31, 32, 33, 63, 64, 65, 127, 128, 129, 257, 700, 1500].flatMap((length) => {
    let level = 0;
    return [
      () => random(1000),
      () => random(4),
      (_, i) => i + random(3),
      (_, i) => -i + (random(40) ? 0 : 300),
      () => (level = random(50) ? level + random(3) : random(500)),
    ].map((item) => Array.from({ length }, item));
  });`;

test.each([
  'a - b',
  'a < b ? -1 : 0',
  'a > b',
  'a > b ? 1 : -1',
  'a <= b ? -1 : 1',
  'random(3) - 1',
  'random(30) ? a - b : b - a',
  'a % 7 ? a - b : NaN',
  'String(b - a)',
])('the comparator %s is asked what V8 asks it', async (comparator) => {
  const body = `${seeded(5)} ${LISTS}
    const mix = (hash, n) => (hash * 31 + n) | 0;
    return [...lists, ...lists.slice(0, 60).map((list) => Int32Array.from(list))].map((list, i) => {
      let asked = 0;
      const sorted = list[i % 2 ? 'sort' : 'toSorted']((a, b) => (asked = mix(mix(asked, a), b), ${comparator}));
      return [asked, sorted.reduce(mix, 0), list.reduce(mix, 0)];
    });`;
  expect(await inSandbox(pool, body)).toEqual(onNode(body));
});

test.each([
  'const a = [3, , undefined, 1, , 2]; a.sort((x, y) => (x < y ? -1 : 0)); return [`${a}`, Object.keys(a)]',
  'return Object.keys([3, , 1].toSorted((x, y) => x > y))',
  'const a = [3, 1, 2]; return a.sort((x, y) => (a.indexOf(x) > a.indexOf(y) ? -1 : 1))',
  'const a = [3, 1, 2]; try { a.sort((x, y) => { if (x === 2) throw 1; return x - y }) } catch {} return a',
  'return [].sort.call({ length: 2, 0: 2, 1: 1 }, (x, y) => (x < y ? -1 : 0))',
  'try { [2n, 1n].sort((x, y) => { const d = x - y; return d }) } catch (error) { return error.name }',
  'try { [].sort(null) } catch (error) { return error.name }',
  'const keys = []; for (const key in [2, 1].sort((x, y) => x > y)) keys.push(key); return keys',
])('%s', async (body) => {
  expect(await inSandbox(pool, body)).toEqual(onNode(body));
});

const isFixed = async (comparator) =>
  (await compileBody(`list.sort(${comparator})`)).libraries.includes('sort');

test.each([
  '',
  '(a, b) => a - b',
  '(x, y) => y.x - x.x',
  '(a, b) => a[0] - b[0] || cost(b) - cost(a) || a.name.localeCompare(b.name)',
  '([a], [b]) => a - b',
  '({ at }, { at: other }) => at - other',
  '(a, b) => (a[0] === b[0] ? b[1] - a[1] : a[0] - b[0])',
  'function (a, b) { if (a.x !== b.x) { return a.x - b.x } return a.y - b.y }',
])('sort(%s) keeps the cheap built-in', async (comparator) => {
  expect(await isFixed(comparator)).toBe(false);
});

test.each([
  'compare',
  '(a, b) => a[0] - b[1]',
  '(a, b) => a.a - b.b',
  '(a, b) => a - a',
  '([a], [, b]) => a - b',
  '(a, b) => a * b - b * a',
  '(a, b) => a[0] - b[0] && a[1] - b[1]',
  '(a, b) => a[0] - b[0] || 1',
  '(a, b) => (a[0] === b[0] ? a[0] - b[0] : a[1] - b[1])',
  '(a, b) => { if (a.x !== b.x) return a.x - b.x }',
  '(a, b) => a * Math.random() - b * Math.random()',
  '(a, b) => a.n++ - b.n++',
])('sort(%s) is not taken for a true order', async (comparator) => {
  expect(await isFixed(comparator)).toBe(true);
});

test('sorting as V8 does costs under 2.5 times the built-in', async () => {
  const gas = (comparator) =>
    gasOf(pool, `${seeded(1)} Array.from({ length: 5000 }, () => random(1e6)).sort(${comparator})`);
  expect(await gas('(a, b) => (a < b ? -1 : 1)')).toBeLessThan(
    2.5 * (await gas('(a, b) => a - b')),
  );
});
