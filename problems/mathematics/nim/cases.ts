import {
  allLists,
  caseOf,
  type Cases,
  chunks,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import definition, { type Input, LARGEST, layout, MOST, nimSum } from './definition.ts';

const playing = (games: number[][]): StdioArgs =>
  caseOf(layout, { games: games.map((x) => ({ x })) } satisfies Input);

/** Two or more heaps with this XOR. Chance alone would hardly ever give 0, or a single bit. */
function heapsWith(random: Random, xor: number, n: number, most: number): number[] {
  for (;;) {
    const heaps = times(n - 1, () => random.int(1, most));
    const last = nimSum(heaps) ^ xor;
    if (last >= 1 && last <= LARGEST) return random.shuffle([...heaps, last]);
  }
}

/** Half are lost, and the others differ from a lost one in one bit. */
const closeGame = (random: Random, n: number, bits: number): number[] =>
  heapsWith(
    random,
    random.chance(0.5) ? 0 : 2 ** random.int(0, bits - 1),
    n,
    Math.min(LARGEST, 2 ** bits),
  );

export default {
  examples: [
    {
      args: playing([[5], [3, 3], [2, 6]]),
      expected: 'first\nsecond\nfirst\n',
      note: 'A lone heap is taken whole. With two equal heaps, the second player copies each move in the other heap. In the last game the first player makes the heaps equal, and then does the copying.',
    },
    {
      args: playing([[1, 2, 3]]),
      expected: 'second\n',
      note: 'Whatever the first player takes, the second can leave just two heaps, of the same size.',
    },
    {
      args: playing([[LARGEST, LARGEST - 1]]),
      expected: 'first\n',
      note: 'Taking one stone makes the heaps equal. No search through the moves would get that far.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1000, items: 200 }),
    'every tiny game': () =>
      chunks(
        [1, 2, 3, 4].flatMap((n) => allLists([1, 2, 3, 4, 5], n)),
        4,
      ).map(playing),
    'close games': (random) =>
      times(900, () =>
        playing(
          times(random.int(1, 3), () =>
            closeGame(random, random.int(2, 7), random.pick([2, 3, 4, 8, 30])),
          ),
        ),
      ),
    'each bit decides': (random) =>
      times(30, (bit) =>
        playing([heapsWith(random, 2 ** bit, 4, LARGEST), heapsWith(random, 0, 4, LARGEST)]),
      ),
    'many heaps': (random) =>
      [500, 1000, 2000, 4000].map((n) =>
        playing([heapsWith(random, 0, n, LARGEST), heapsWith(random, 1, n, LARGEST)]),
      ),
  },
  large: {
    'the most heaps, lost': (random) => playing([heapsWith(random, 0, MOST, LARGEST)]),
    'the most heaps, won by one bit': (random) =>
      playing([heapsWith(random, 2 ** 28, MOST, LARGEST)]),
    'many close games': (random) => playing(times(MOST / 4, () => closeGame(random, 4, 30))),
    'the most games': (random) => playing(times(MOST, () => [random.int(1, LARGEST)])),
  },
} satisfies Cases<StdioArgs>;
