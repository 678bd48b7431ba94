import { expect, test } from 'vitest';
import { runtimeFor } from '../../../judge/languages/runtimes.ts';

const read = (language, source) => runtimeFor(language).constants({ source, language });

test.each([
  [
    'js',
    'f(10 ** 9 + 7, 1 << 13, -4, 1e5, 0x10, 1_000n) // 77',
    [1e9 + 7, 8192, -4, 1e5, 16, 1000],
  ],
  ['js', 'const a = Math.pow(2, 31) - 1, b = 0.5;', [0.5, 2 ** 31 - 1]],
  ['js', 'function f() { return SIZE * SIZE; }\nconst SIZE = 30;', [30, 900]],
  ['js', 'new Uint8Array(n)', [256, 128]],
  ['ts', 'const mark: number = -(1 << 4); let x: 7;', [-16]],
  ['py', 'a, b = 10**9+7, -2**31  # 77\nf(int(1e5), 1 << 13)', [1e9 + 7, -(2 ** 31), 1e5, 8192]],
  ['py', "array('h', xs)", [65_536, 32_768]],
  ['py', 'x = 9**9**9**9', [9, 387_420_489]],
])('the numbers of %s: %s', async (language, source, numbers) => {
  expect((await read(language, source)).numbers.toSorted()).toEqual(numbers.toSorted());
});

test.each([
  ['js', 'f("#", \'\\x1f\\n\', `${a}|${b}`)'],
  ['py', 'f("#", \'\\x1f\\n\', f"{a}|{b}")'],
])('the strings of %s', async (language, source) => {
  expect((await read(language, source)).strings).toEqual(['#', '\x1f\n', '|']);
});

test.each([
  ['js', 'const B = 131, M = 1e9 + 7; h = (h * B + k) % M;', 131n, 1_000_000_007n],
  ['js', 'h = ((h << 5) - h + k) | 0;', 31n, 2n ** 32n],
  ['py', 'B, M = 131, (1 << 61) - 1\nh = h * B + k\nh %= M', 131n, 2n ** 61n - 1n],
  ['py', 'h = (h * 33 + k) & 0xFFFFFFFFFFFFFFFF', 33n, 2n ** 64n],
])('the hash of %s: %s', async (language, source, base, modulus) => {
  const { factors, moduli } = await read(language, source);
  expect(factors).toContain(base);
  expect(moduli).toEqual([modulus]);
});

test.each([
  ['js', 'const CAP = 5000; if (++steps > CAP) return;', [5000]],
  ['js', 'let left = 5000; while (left--) go();', [5000]],
  ['py', 'for _ in range(5000): go()', [5000]],
  ['py', 'best = 9999\nif n < best: best = n', []],
])('the bounds of %s: %s', async (language, source, bounds) => {
  expect((await read(language, source)).bounds).toEqual(bounds);
});
