import { collidingLinks } from '../../kit/colliding-links.ts';
import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { eitherWay, linksAlong, linksOf, looplessLinks } from '../../kit/link-cases.ts';
import { type Link, nodesOf, turned } from '../../kit/links.ts';
import { anyTree, unrooted } from '../../kit/tree-shapes.ts';
import definition, { type Input, layout, MOST_BRIDGES, MOST_ISLANDS } from './definition.ts';

const opening = (n: number, bridges: Link[]): StdioArgs =>
  caseOf(layout, { n, bridges } satisfies Input);

/**
 * Every bridge touches the middle island, and the others join it from above and below in turn. Roots
 * that are linked by their place in the row, or by their number, then make a chain with it at the bottom.
 */
function hub(random: Random, n: number): StdioArgs {
  const middle = n / 2;
  const others = times(n - 1, (at) => middle + (at % 2 === 0 ? at / 2 + 1 : -(at + 1) / 2));
  const ends = [...others, ...times(n + 1, () => random.pick(others))];
  const bridges = ends.map((b) => ({ a: middle, b }));
  return opening(n, eitherWay(random, bridges));
}

/** Whichever root goes under the other, one half becomes a chain before anything looks up its far end. */
function line(random: Random, n: number): StdioArgs {
  const bridges = linksAlong(nodesOf(n)).map((link, at) => (at < n / 2 ? link : turned(link)));
  return opening(n, [...bridges, { a: 1, b: n / 2 }, ...looplessLinks(random, n, n)]);
}

/** Clusters of all sizes meet, and some bridges come twice. */
function forest(random: Random, n: number): StdioArgs {
  const tree = unrooted(random, anyTree(random, n));
  const repeats = times(random.int(0, 3), () => turned(random.pick(tree)));
  return opening(n, random.shuffle([...tree, ...repeats, ...looplessLinks(random, n, n >> 2)]));
}

/** Clusters of one size meet in pairs, so that even union by size makes deep trees. Then their islands are looked up. */
function tournament(random: Random, n: number): StdioArgs {
  const lowestBit = (island: number) => island & -island;
  const bridges = nodesOf(n - 1)
    .sort((x, y) => lowestBit(x) - lowestBit(y))
    .map((at) => ({ a: at + 1 - lowestBit(at), b: at + 1 }));
  return opening(n, [...bridges, { a: n, b: 1 }, ...looplessLinks(random, n, 8)]);
}

/** The bridges whose keys collide come first, while each still joins two clusters. */
function atRandom(random: Random, n: number, m: number): StdioArgs {
  const first = collidingLinks(random, n);
  return opening(n, [...first, ...looplessLinks(random, n, m - first.length)]);
}

export default {
  examples: [
    {
      args: opening(
        6,
        linksOf([
          [1, 2],
          [3, 4],
          [2, 4],
          [1, 3],
          [5, 6],
        ]),
      ),
      expected: '5 2\n4 2\n3 4\n3 4\n2 4\n',
      note: 'The third bridge makes one cluster of two pairs. The fourth lies within that cluster, and changes nothing.',
    },
    {
      args: opening(
        3,
        linksOf([
          [2, 3],
          [3, 2],
          [1, 3],
        ]),
      ),
      expected: '2 2\n2 2\n1 3\n',
      note: 'Two bridges may join the same islands. An island with no bridge is a cluster by itself.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1500 }),
    'clusters that meet': (random) => times(500, () => forest(random, random.int(5, 16))),
    'equal clusters in pairs': (random) => [16, 65, 1024].map((n) => tournament(random, n)),
    'one hub': (random) => [150, 300, 600, 1200].map((n) => hub(random, n)),
  },
  large: {
    'one hub for the most bridges': (random) => hub(random, MOST_ISLANDS),
    'the longest line, built in order': (random) => line(random, MOST_ISLANDS),
    'the most bridges, at random': (random) => atRandom(random, MOST_ISLANDS, MOST_BRIDGES),
  },
} satisfies Cases<StdioArgs>;
