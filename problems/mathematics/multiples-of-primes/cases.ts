import { caseOf, type Cases, type Random, type StdioArgs, times } from '../../kit/index.ts';
import { QUINTILLION, withDigits } from '../../kit/long-numbers.ts';
import { type Input, layout, MOST } from './definition.ts';
import { primesDownFrom } from './primes.ts';

const counting = (n: bigint | number, primes: (bigint | number)[]): StdioArgs =>
  caseOf(layout, { n: BigInt(n), a: primes.map(BigInt) } satisfies Input);

/** The twenty smallest, upwards. */
const SMALLEST = primesDownFrom(71n, MOST).reverse();

const someOf = (random: Random, primes: bigint[], count: number): bigint[] =>
  random.shuffle(primes).slice(0, count);

function primeWithDigits(random: Random, length: number): bigint {
  return length === 1
    ? random.pick(SMALLEST.slice(0, 4))
    : primesDownFrom(withDigits(random, length), 1)[0];
}

/** Different primes, each of up to so many digits. */
function primesWithin(random: Random, count: number, digits: number): bigint[] {
  const primes = new Set<bigint>();
  while (primes.size < count) primes.add(primeWithDigits(random, random.int(1, digits)));
  return [...primes];
}

// The years are either few or far too many to test each, so that a program that does fails at once.
export default {
  examples: [
    {
      args: counting(15, [2, 3]),
      expected: '10\n',
      note: 'The years are 2, 3, 4, 6, 8, 9, 10, 12, 14 and 15. Both kinds come out in 6 and 12, which still count once each.',
    },
    {
      args: counting(30, [5, 2, 3]),
      expected: '22\n',
      note: 'Only the years 1, 7, 11, 13, 17, 19, 23 and 29 are quiet. All three kinds meet in the last year.',
    },
  ],
  groups: {
    small: (random) =>
      times(1700, () => {
        const n = random.int(2, random.pick([40, 100, 400, 400]));
        const primes = SMALLEST.slice(0, random.pick([4, 6, MOST])).filter((prime) => prime <= n);
        return counting(n, someOf(random, primes, random.int(1, 6)));
      }),
    'more and more years': () =>
      [300, 3000, 30_000, 99_999, 9_999_999_999].map((n) => counting(n, [2, 3])),
    'at a product of the primes': (random) =>
      times(100, () => {
        const k = random.int(2, 6);
        const primes = primesWithin(random, k, Math.floor(18 / k));
        const product = primes.reduce((all, prime) => all * prime);
        return [-1n, 0n, 1n].map((more) => counting(product + more, primes));
      }).flat(),
    'products past 64 bits': (random) =>
      times(300, () => {
        const digits = random.int(11, 18);
        const n = withDigits(random, digits);
        const primes = primesWithin(random, random.int(2, 7), digits - 1);
        return counting(n, primes);
      }),
    'primes near the limit': (random) => {
      const primes = primesDownFrom(QUINTILLION, 8);
      return primes.flatMap((prime, at) => [
        counting(prime, [prime]),
        counting(prime, random.shuffle([prime, SMALLEST[at]])),
        counting(QUINTILLION, someOf(random, primes, at + 1)),
        counting(QUINTILLION - 1n, [...someOf(random, primes, 3), ...SMALLEST.slice(0, at)]),
      ]);
    },
    'more and more primes': (random) =>
      [8, 9, 10, 11, 12, 13].map((k) =>
        counting(withDigits(random, 18), someOf(random, SMALLEST, k)),
      ),
  },
  large: {
    'the twenty smallest primes': (random) => counting(QUINTILLION, random.shuffle(SMALLEST)),
    'twenty primes of any size': (random) =>
      counting(QUINTILLION - 1n, primesWithin(random, MOST, 12)),
    'the twenty largest primes': () => counting(QUINTILLION, primesDownFrom(QUINTILLION, MOST)),
  },
} satisfies Cases<StdioArgs>;
