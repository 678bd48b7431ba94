import { collidingLinks } from '../../kit/colliding-links.ts';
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
const longClimb = (random: Random, n: number): number[] => [
  n - random.int(0, n / 10),
  random.int(n / 2, n),
];

const longClimbs = (random: Random, n: number): StdioArgs =>
  asking(
    chain(n),
    times(n, () => longClimb(random, n)),
  );

/** Among the long climbs are those whose keys collide, and those at each power of two and at the very end. */
function longestChain(random: Random, n: number): StdioArgs {
  const steps = [...times(Math.ceil(Math.log2(n)), (bit) => 2 ** bit), n - 1];
  const chosen = [
    ...collidingLinks(random, n).map(({ a, b }) => [b, a]),
    ...steps.flatMap((k) =>
      [k, k + 1, n].flatMap((x) => [
        [x, k],
        [x, k + 1],
      ]),
    ),
  ];
  return asking(chain(n), [...chosen, ...times(n - chosen.length, () => longClimb(random, n))]);
}

function everyQuery(parent: number[]): StdioArgs {
  const all = nodesOf(parent.length + 1);
  return asking(
    parent,
    all.flatMap((x) => all.map((k) => [x, k])),
  );
}

/** A deep tree, with a crowd of copies of its last manuscript: more than 16 bits can count. */
function deepThenWide(random: Random, n: number): number[] {
  const deep = 0.6 * n;
  return [...randomTree(random, deep, 12), ...times(n - deep, () => deep)];
}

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
    'every query': (random) => [chain(24), arms(33, 2), randomTree(random, 40, 4)].map(everyQuery),
    'shallow trees': (random) =>
      [256, 1025].map((n) => aroundDepths(random, randomTree(random, n), 300)),
    'long climbs': (random) => [200, 400, 800, 1600].map((n) => longClimbs(random, n)),
  },
  large: {
    'the most long climbs': (random) => longestChain(random, MOST),
    'three long lines of copies': (random) => aroundDepths(random, arms(MOST, 3), MOST),
    'a deep tree with many branches': (random) =>
      aroundDepths(random, deepThenWide(random, MOST), MOST),
  },
} satisfies Cases<StdioArgs>;
