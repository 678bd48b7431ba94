import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import definition, { type Input, type Job, LARGEST, layout, MOST } from './definition.ts';

const offering = (jobs: Job[]): StdioArgs => caseOf(layout, { jobs } satisfies Input);

function jobWithin(random: Random, days: number, longest: number, mostPay: number): Job {
  const a = random.int(1, days);
  return { a, b: Math.min(days, a + random.int(0, longest - 1)), p: random.int(1, mostPay) };
}

const ofAnyLength = (random: Random, n: number): StdioArgs =>
  offering(times(n, () => jobWithin(random, LARGEST, 10 ** random.int(3, 9), LARGEST)));

/** Jobs whose two days give the same text when they are joined, as 1 to 213 and 12 to 13 do. */
function readingAlike(random: Random): StdioArgs {
  const [first, second] = [random.int(1, 4), random.int(1, 9)];
  const last = random.int(50, 99);
  const pays = () => random.int(1, 9);
  return offering(
    random.shuffle([
      { a: first, b: 100 * second + last, p: pays() },
      { a: 10 * first + second, b: last, p: pays() },
      { a: 100, b: 100, p: pays() },
    ]),
  );
}

export default {
  examples: [
    {
      args: offering([
        { a: 1, b: 3, p: 5 },
        { a: 2, b: 6, p: 9 },
        { a: 4, b: 5, p: 3 },
        { a: 6, b: 8, p: 4 },
      ]),
      expected: '12\n',
      note: 'The second job pays the most, but clashes with all the others. It and the last one both need day 6.',
    },
    {
      args: offering([3, 1, 2].map((day) => ({ a: day, b: day, p: LARGEST }))),
      expected: '3000000000\n',
      note: 'A job may last a single day, and the offers come in any order. The total passes a signed 32-bit integer.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 800, items: 200 }),
    'crowded calendars': (random) =>
      times(1200, () => {
        const [days, longest] = [random.int(4, 16), random.int(2, 6)];
        const mostPay = random.pick([3, 9, 30, LARGEST]);
        return offering(times(random.int(2, 9), () => jobWithin(random, days, longest, mostPay)));
      }),
    'crowded calendars on late days': (random) =>
      times(200, () => {
        const before = random.pick([2 ** 16 - 6, 1e6 - 6, 2 ** 24 - 6, 2 ** 29 - 6, LARGEST - 12]);
        const jobs = times(random.int(3, 9), () => jobWithin(random, 12, 4, LARGEST));
        return offering(jobs.map(({ a, b, p }) => ({ a: before + a, b: before + b, p })));
      }),
    'days that differ in one bit': (random) =>
      times(120, (at) => {
        const day = () => random.int(1, 3) + random.pick([0, 2 ** (at % 30)]);
        return offering(
          times(6, () => {
            const days = [day(), day()];
            return { a: Math.min(...days), b: Math.max(...days), p: random.int(1, 30) };
          }),
        );
      }),
    'days that read alike when joined': (random) => times(20, () => readingAlike(random)),
    'pay that nearly agrees': (random) =>
      times(100, () =>
        offering(
          times(random.int(3, 12), () => ({
            ...jobWithin(random, 12, 3, 1),
            p: LARGEST - random.int(0, 3),
          })),
        ),
      ),
    'jobs of any length': (random) => [125, 250, 500, 1000].map((n) => ofAnyLength(random, n)),
  },
  large: {
    'the most jobs, of any length': (random) => ofAnyLength(random, MOST),
    'the highest total': (random) =>
      offering(
        times(MOST, (i) => ({ a: LARGEST - i, b: LARGEST - i, p: LARGEST - random.int(0, 1) })),
      ),
    'long jobs, each clashing with most others': (random) =>
      offering(
        times(MOST, (i) => ({
          a: 1 + 3000 * i,
          b: 3000 * i + 0.4 * LARGEST,
          p: random.int(1, LARGEST),
        })),
      ),
    'few days, on which jobs end together and touch': (random) =>
      offering(times(MOST, () => jobWithin(random, 2000, 40, LARGEST))),
  },
} satisfies Cases<StdioArgs>;
