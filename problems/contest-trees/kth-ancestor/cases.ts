import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { nodesOf } from '../../kit/links.ts';
import { linksToParents, rooted } from '../../kit/rooted-trees.ts';
import { anyTree, arms, chain, randomTree } from '../../kit/tree-shapes.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const asking = (parent: number[], pairs: number[][]): StdioArgs =>
  caseOf(layout, { parent, queries: pairs.map(([x, k]) => ({ x, k })) } satisfies Input);

/** Most queries have an answer. The others stop at the original, one past it, or anywhere. */
function aroundDepths(random: Random, parent: number[], count: number): StdioArgs {
  const n = parent.length + 1;
  const { depth } = rooted(linksToParents(parent));
  const query = () => {
    const x = random.int(2, n);
    const edge = random.pick([depth[x], depth[x] + 1, random.int(1, n)]);
    return [x, random.chance(0.7) ? random.int(1, depth[x]) : edge];
  };
  return asking(parent, times(count, query));
}

/** Each starts in the last tenth of a chain, and asks for at least half of it. */
const longClimbs = (random: Random, n: number): StdioArgs =>
  asking(
    chain(n),
    times(n, () => [n - random.int(0, n / 10), random.int(n / 2, n)]),
  );

export default {
  examples: [
    {
      args: asking(
        [1, 1, 2, 4, 4, 6],
        [
          [3, 1],
          [5, 4],
          [7, 3],
        ],
      ),
      expected: '1\n-1\n2\n',
      note: 'Manuscript 5 is only three steps from the original, so there is no fourth.',
    },
    {
      args: asking(
        [1, 2],
        [
          [1, 1],
          [3, 2],
          [3, 3],
        ],
      ),
      expected: '-1\n1\n-1\n',
      note: 'The original can be an answer, but it was not copied from anything.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1200 }),
    'at and past the original': (random) =>
      times(800, () => aroundDepths(random, anyTree(random, random.int(3, 24)), random.int(1, 5))),
    'every climb of a chain': () =>
      [2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129].map((n) =>
        asking(
          chain(n),
          nodesOf(n).map((k) => [n, k]),
        ),
      ),
    'long climbs': (random) => [200, 400, 800, 1600].map((n) => longClimbs(random, n)),
  },
  large: {
    'the most long climbs': (random) => longClimbs(random, MOST),
    'three long lines of copies': (random) => aroundDepths(random, arms(MOST, 3), MOST),
    'a deep tree with many branches': (random) =>
      aroundDepths(random, randomTree(random, MOST, 12), MOST),
  },
} satisfies Cases<StdioArgs>;
