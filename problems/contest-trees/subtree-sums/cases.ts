import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { linksOf, newLabels } from '../../kit/link-cases.ts';
import { linksToParents } from '../../kit/rooted-trees.ts';
import { anyTree, chain, randomTree, scrambled, star } from '../../kit/tree-shapes.ts';
import definition, { type Input, LARGEST, layout, MOST, type Query } from './definition.ts';

const mobile = (input: Input): StdioArgs => caseOf(layout, input);

const swap = (s: number, x: number): Query => ({ tag: '1', s, x });

const load = (s: number): Query => ({ tag: '2', s });

/** About half are swaps, but the last asks for a load. */
const mixed = (random: Random, q: number, anySwap: () => Query, anyLoad: () => Query): Query[] =>
  times(q, (at) => (at < q - 1 && random.chance(0.5) ? anySwap() : anyLoad()));

/** Few pieces are swapped, and so each of them often. Half the loads are asked for near the top. */
function anyUse(random: Random, parents: number[], q: number, most: number): StdioArgs {
  const n = parents.length + 1;
  const labels = newLabels(random, n, [1]);
  const favourites = times(Math.ceil(q / 4), () => random.int(1, n));
  const weight = () => random.int(1, most);
  return mobile({
    v: times(n, weight),
    wires: scrambled(random, parents, labels),
    queries: mixed(
      random,
      q,
      () => swap(random.pick(favourites), weight()),
      () => load(labels[random.int(1, random.pick([3, n]))]),
    ),
  });
}

/**
 * Swaps near the bottom and loads near the top, so that it is slow both to walk down and to walk up. The
 * pieces are in order: a walk that also jumps about in memory would take far longer to reach the limit.
 */
function farApart(random: Random, n: number): StdioArgs {
  const weight = () => LARGEST - random.int(0, 999);
  return mobile({
    v: times(n, weight),
    wires: linksToParents(chain(n)),
    queries: mixed(
      random,
      n,
      () => swap(n - random.int(0, n / 10), weight()),
      () => load(random.int(1, n / 10)),
    ),
  });
}

export default {
  examples: [
    {
      args: mobile({
        v: [4, 2, 7, 1, 3],
        wires: linksOf([
          [1, 3],
          [2, 3],
          [3, 5],
          [4, 1],
        ]),
        queries: [load(3), swap(5, 9), load(1), load(3)],
      }),
      expected: '12\n23\n18\n',
      note: 'Pieces 2 and 5 hang from piece 3. The swap takes the weight of piece 5 from 3 to 9, and so adds 6 to every load above it.',
    },
    {
      args: mobile({
        v: [LARGEST, LARGEST, 5],
        wires: linksOf([
          [2, 1],
          [3, 2],
        ]),
        queries: [load(3), swap(3, LARGEST), load(1)],
      }),
      expected: '5\n3000000000\n',
      note: 'A load includes the piece itself. Three pieces are enough to pass a signed 32-bit integer.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1300, items: 200 }),
    'pieces swapped again': (random) =>
      times(700, () => {
        const parents = anyTree(random, random.int(3, 18));
        return anyUse(random, parents, random.int(3, 10), random.pick([9, 99, LARGEST]));
      }),
    'a chain': (random) => [100, 200, 400, 800].map((n) => farApart(random, n)),
  },
  large: {
    'the longest chain, with the heaviest pieces': (random) => farApart(random, MOST),
    'all hung from the top': (random) => anyUse(random, star(MOST), MOST, LARGEST),
    'a deep tree with many branches': (random) =>
      anyUse(random, randomTree(random, MOST, 20), MOST, LARGEST),
  },
} satisfies Cases<StdioArgs>;
