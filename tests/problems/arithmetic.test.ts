import { expect, test } from 'vitest';
import { times } from '../../judge/base/sequences.ts';
import { MODULUS, multiplyMod, powerMod } from '../../problems/kit/residues.ts';
import { isPrime, primesDownFrom } from '../../problems/mathematics/multiples-of-primes/primes.ts';
import { open } from '../support/problems.ts';

test('products of the largest residues are exact', () => {
  expect(multiplyMod(MODULUS - 1, MODULUS - 1)).toBe(1);
  expect(multiplyMod(MODULUS - 2, MODULUS - 3)).toBe(6);
  expect(powerMod(123_456_789, MODULUS - 1)).toBe(1);
});

test('there are 1,229 primes below 10,000, and the last below 10¹⁸ is 11 short of it', () => {
  expect(times(10_000, (n) => BigInt(n)).filter(isPrime)).toHaveLength(1229);
  expect(primesDownFrom(10n ** 18n, 1)).toEqual([10n ** 18n - 11n]);
});

test.each([
  ['a strong pseudoprime to the bases up to 7', 151n * 751n * 28_351n],
  ['a strong pseudoprime to the bases up to 19', 10_670_053n * 32_010_157n],
  ['the square of a large prime', 999_999_937n ** 2n],
])('%s is refused as a period', async (_, composite) => {
  const { oracle } = await open('multiples-of-primes');
  expect(await oracle.validate([`${10n ** 18n} 2\n2 ${composite}\n`])).toMatchObject({
    kind: 'invalid',
    why: expect.stringContaining('prime'),
  });
});

test('the widest range of numbers with no equal neighbours is a sum of powers of 9', async () => {
  const { oracle } = await open('no-equal-neighbours');
  const { expected } = await oracle.solve(JSON.stringify([`0 ${10n ** 18n}\n`]));
  expect(JSON.parse(expected)).toBe(
    `${times(19, (k) => 9n ** BigInt(k)).reduce((a, b) => a + b)}\n`,
  );
});
