import { caseOf, type Cases, chunks, type StdioArgs, times } from '../../kit/index.ts';
import { divisorCount, type Input, LARGEST, layout, MOST } from './definition.ts';

const marching = (sizes: number[]): StdioArgs =>
  caseOf(layout, { bands: sizes.map((x) => ({ x })) } satisfies Input);

const upTo = (most: number): number[] => times(most, (i) => i + 1);

const isPrime = (x: number): boolean => divisorCount(x) === 2;

// A right program may sieve up to 10⁶ whatever its input, and does so anew for every case.
// So the small numbers share a few cases, and a wrong answer is traced to its band.
export default {
  examples: [
    {
      args: marching([12, 7, 1]),
      expected: '6\n2\n1\n',
      note: 'Twelve players can march in rows of 1, 2, 3, 4, 6 or 12. A prime has just two divisors.',
    },
    {
      args: marching([1024, 36]),
      expected: '11\n9\n',
      note: 'The divisors of 1,024 are the powers of two from 1 on. For 36, rows of 6 count once.',
    },
  ],
  groups: {
    'one band': () => [1, 2, 3, 4, 6, 9, 30, 97].map((x) => marching([x])),
    small: (random) =>
      times(12, (i) => marching(times(random.int(2, 8), () => random.int(1, 5 * (i + 1))))),
    'every small number': (random) =>
      chunks(upTo(2000), 400).map((sizes) => marching(random.shuffle(sizes))),
    'squares and their neighbours': () => [
      marching(upTo(60).flatMap((root) => [root ** 2, root ** 2 + 1, root * (root + 2)])),
    ],
    'powers of primes': () =>
      [2, 3, 7].map((prime) =>
        marching(times(16, (exponent) => prime ** exponent).filter((x) => x < 50_000)),
      ),
    'more divisors than 127': () => [marching([5040, 55_440, 83_160])],
    'more and larger bands': (random) =>
      [125, 250, 500, 1000].map((n) => marching(times(n, () => random.int(n >> 1, n)))),
  },
  large: {
    'the most large primes': (random) => {
      const primes = times(LARGEST / 4, (i) => LARGEST - i).filter(isPrime);
      return marching(times(MOST, () => random.pick(primes)));
    },
    'every square, and the most divisors': () =>
      marching([
        LARGEST,
        720_720,
        2 ** 19,
        991 * 997,
        2 * 499_979,
        ...upTo(1000).map((root) => root ** 2),
      ]),
    'the largest numbers': () => marching(times(MOST, (i) => LARGEST - i)),
    'the most bands of any size': (random) => marching(times(MOST, () => random.int(1, LARGEST))),
  },
} satisfies Cases<StdioArgs>;
