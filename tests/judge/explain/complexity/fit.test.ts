import { expect, test } from 'vitest';
import { createRandom } from '../../../../judge/base/random.ts';
import { fit, isExponential, showRange } from '../../../../judge/explain/complexity/fit.ts';
import { sizesOf } from '../../../../judge/explain/complexity/ladder.ts';

const { log2, sqrt, max } = Math;

const pointsOf = (gasAt, most) => sizesOf({ most }).map((n) => ({ n, gas: gasAt(n) }));

const classOf = (gasAt, { top = 8192, ...context } = {}) =>
  showRange(fit(pointsOf(gasAt, top), { most: top, ...context }));

test('sizes double, and end as near to the limit as they can', () => {
  expect(sizesOf({ most: 100 })).toEqual([6, 12, 24, 48, 96]);
  expect(sizesOf({ least: 8, most: 10, reach: 64 })).toEqual([8, 16, 32, 64]);
});

test.each([
  ['1', () => 0],
  ['log n', (n) => 400 * log2(n)],
  ['√n', (n) => 400 * sqrt(n)],
  ['n', (n) => 400 * n],
  ['n log n', (n) => 400 * n * log2(n)],
  ['n√n', (n) => 400 * n * sqrt(n)],
  ['n²', (n) => 200 * n * (n - 1)],
  ['n² log n', (n) => 400 * n * n * log2(n)],
  ['n³', (n) => 70 * n ** 3],
])('%s is named, whatever the fixed cost', (order, gasAt) => {
  for (const fixed of [3000, 1e9]) expect(classOf((n) => fixed + gasAt(n))).toBe(order);
});

test('a cheap sort shows beside a costly loop', () => {
  expect(classOf((n) => 2000 * n + 100 * n * log2(n))).toBe('n log n');
});

test('a term that fades is no logarithm', () => {
  // The cells at a grid's edge have fewer neighbours.
  expect(classOf((n) => 900 * n * n - 3000 * n + 5000, { top: 128 })).toBe('n²');
});

test('a table that grows fourfold is neither a logarithm nor a lower class', () => {
  const gasAt = (n) => 6000 + n * (log2(n) % 2 ? 228 : 291);
  for (const top of [4096, 8192]) expect(classOf(gasAt, { top })).toBe('n');
});

test('one jump, as when garbage is first collected, is no logarithm', () => {
  expect(classOf((n) => n * n * (n < 128 ? 900 : 950), { top: 128 })).toBe('n²');
});

test('a small input that costs more than the next is left out', () => {
  expect(classOf((n) => (n === 4 ? 9000 : 5000 + 300 * n))).toBe('n');
});

test('a fainter logarithm is believed of a program that sorts', () => {
  const gasAt = (n) => n * (3600 + 40 * log2(n));
  expect(classOf(gasAt)).toBe('between n and n log n');
  expect(classOf(gasAt, { isOrdering: true })).toBe('n log n');
});

test('four sizes show a square beside a costly line', () => {
  expect(classOf((n) => 3000 * n + 200 * n * n, { top: 40 })).toBe('n²');
});

test('integers that begin to cost are no logarithm', () => {
  const gasAt = (n) => 100 * n * n + 30 * max(0, n - 256) * n;
  expect(classOf(gasAt, { top: 1024, freeIntegers: 256 })).toBe('n²');
});

test('numbers that gain digits may explain a drift', () => {
  const gasAt = (n) => n * (2000 + 100 * log2(n));
  expect(classOf(gasAt, { textDrift: 0.04 })).not.toBe('n log n');
});

test('a cheap quadratic term counts by its share at the limit', () => {
  const withCopies = (price) => (n) => 1000 * n + price * n * n;
  expect(classOf(withCopies(0.002))).toBe('n');
  expect(classOf(withCopies(0.04))).toBe('between n and n²');
  expect(classOf(withCopies(0.04), { most: 1e5 })).toBe('n²');
});

test('noise leaves a class undecided, and never makes it another', () => {
  const random = createRandom('noise');
  const noisy = (gasAt) => (n) => gasAt(n) * (1 + random.int(-20, 20) / 1000);
  for (let round = 0; round < 100; round++) {
    expect(classOf(noisy((n) => 900 * n))).toMatch(/^(n$|between n and)/);
    expect(classOf(noisy((n) => 90 * n * log2(n)))).toMatch(/^(n log n$|between)/);
  }
});

test('three runs tell nothing but exponential growth', () => {
  const doubling = pointsOf((n) => 400 * 2 ** n, 16);
  expect([fit(doubling, { most: 16 }), isExponential(doubling)]).toEqual([undefined, true]);
  expect(isExponential(pointsOf((n) => n ** 4, 64))).toBe(false);
});
