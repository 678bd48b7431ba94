import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { anyLinks, linksOf, newLabels, relabelled } from '../../kit/link-cases.ts';
import { type Link, nodesOf } from '../../kit/links.ts';
import { linksToParents } from '../../kit/rooted-trees.ts';
import { anyTree, arms, chain, randomTree, scrambled } from '../../kit/tree-shapes.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const asking = (tracks: Link[], pairs: Link[]): StdioArgs =>
  caseOf(layout, { tracks, queries: pairs.map(({ a, b }) => ({ u: a, v: b })) } satisfies Input);

/** Renumbers the stations other than 1, in the tree and in the queries alike. */
function jumbled(random: Random, parents: number[], pairs: Link[]): StdioArgs {
  const labels = newLabels(random, parents.length + 1, [1]);
  return asking(scrambled(random, parents, labels), relabelled(random, pairs, labels));
}

const anyPairs = (random: Random, parents: number[], count: number): StdioArgs =>
  jumbled(random, parents, anyLinks(random, parents.length + 1, count));

/**
 * Each query joins the outer halves of two arms, whose stations are the odd and the even ones. They keep
 * their numbers: a slow climb that also jumps about in memory would take far longer to reach the limit.
 */
function acrossArms(random: Random, n: number): StdioArgs {
  const outer = () => 2 * random.int(n / 4, n / 2);
  const pairs = times(n, () => ({ a: outer(), b: outer() - 1 }));
  return asking(linksToParents(arms(n, 2)), pairs);
}

export default {
  examples: [
    {
      args: asking(
        linksOf([
          [1, 2],
          [3, 1],
          [2, 4],
          [5, 2],
          [5, 6],
          [3, 7],
        ]),
        linksOf([
          [1, 6],
          [6, 7],
          [4, 6],
        ]),
      ),
      expected: '3\n5\n3\n',
      note: 'The second route passes through station 1. The third turns off before it, at station 2.',
    },
    {
      args: asking(
        linksOf([[2, 1]]),
        linksOf([
          [2, 1],
          [2, 2],
        ]),
      ),
      expected: '1\n0\n',
      note: 'A query may name the same station twice.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1300, items: 200 }),
    'more stations': (random) =>
      times(700, () => anyPairs(random, anyTree(random, random.int(8, 24)), random.int(1, 6))),
    'every pair': (random) =>
      [chain(9), chain(10), chain(17), chain(18), arms(19, 2), arms(21, 2)].map((parents) => {
        const stations = nodesOf(parents.length + 1);
        return jumbled(
          random,
          parents,
          stations.flatMap((a) => stations.map((b) => ({ a, b }))),
        );
      }),
    'two arms': (random) => [200, 400, 800, 1200].map((n) => acrossArms(random, n)),
  },
  large: {
    'across two long arms': (random) => acrossArms(random, MOST),
    'the longest chain': (random) => anyPairs(random, chain(MOST), MOST),
    'a deep tree with many branches': (random) =>
      anyPairs(random, randomTree(random, MOST, 400), MOST),
    'one long arm and a short one': (random) =>
      anyPairs(random, chain(MOST).with(0.9 * MOST, 1), 2000),
    'two crowds, far apart in a tour': (random) =>
      anyPairs(random, [1, 1, ...times(MOST - 3, (at) => 2 + (at % 2))], 2000),
  },
} satisfies Cases<StdioArgs>;
