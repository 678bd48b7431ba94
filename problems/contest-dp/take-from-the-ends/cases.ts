import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import definition, { type Input, LARGEST, layout, MOST } from './definition.ts';

const dealing = (x: number[]): StdioArgs => caseOf(layout, { x } satisfies Input);

const anyCards = (random: Random, n: number): StdioArgs =>
  dealing(times(n, () => random.int(-LARGEST, LARGEST)));

export default {
  examples: [
    {
      args: dealing([3, 9, 1, 2]),
      expected: '11\n',
      note: 'Taking the 3 would uncover the 9 for the other player. After taking the 2, the first player gets the 9 whatever the reply.',
    },
    {
      args: dealing([-4, -1, -6]),
      expected: '-10\n',
      note: 'The second player gets the middle card either way, and the first must take both of the others.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1400, items: 12 }),
    'cards of one sign': (random) =>
      times(600, () => {
        const [sign, most] = [random.pick([1, 1, -1]), random.pick([5, 20, LARGEST])];
        return dealing(times(random.int(3, 10), () => sign * random.int(1, most)));
      }),
    'longer rows': (random) =>
      [10, 12, 14, 16, 60, 61, 75, 90, 125, 250, 501].map((n) => anyCards(random, n)),
    'long rows with ties': (random) =>
      times(6, (i) => dealing(times(300 + i, () => random.int(-1, 1)))),
  },
  large: {
    'the most cards': (random) => anyCards(random, MOST),
    'an odd number of cards, all negative': (random) =>
      dealing(times(MOST - 1, () => -random.int(1, LARGEST))),
    'the largest lead': (random) =>
      dealing(times(MOST, (i) => (i % 2 === 0 ? -1 : 1) * (LARGEST - random.int(0, 9)))),
  },
} satisfies Cases<StdioArgs>;
