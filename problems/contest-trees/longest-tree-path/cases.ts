import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { linksOf } from '../../kit/link-cases.ts';
import type { Link } from '../../kit/links.ts';
import {
  anyTree,
  arms,
  chain,
  randomTree,
  scrambled,
  star,
  unrooted,
} from '../../kit/tree-shapes.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const cave = (tunnels: Link[]): StdioArgs => caseOf(layout, { tunnels } satisfies Input);

/** Chamber 1 ends a short stem, which leads to where two long arms meet. */
function forked(random: Random, n: number, stem: number): StdioArgs {
  const beyond = arms(n - stem, 2).map((parent) => parent + stem);
  return cave(scrambled(random, [...chain(stem + 1), ...beyond]));
}

export default {
  examples: [
    {
      args: cave(
        linksOf([
          [1, 2],
          [3, 2],
          [3, 4],
          [2, 5],
          [6, 5],
          [6, 7],
        ]),
      ),
      expected: '5\n',
      note: 'The longest path runs from chamber 4 to chamber 7, and does not pass through chamber 1.',
    },
    { args: cave([]), expected: '0\n', note: 'Tunnels are counted, and not chambers.' },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1300, items: 200 }),
    'more chambers': (random) =>
      times(650, () => cave(unrooted(random, anyTree(random, random.int(8, 24))))),
    'a path that misses chamber 1': (random) =>
      times(50, () => forked(random, random.int(12, 24), random.int(1, 3))),
    // Most of the chambers are then near one, which the longest path need not pass.
    'a crowd at one chamber': (random) =>
      times(200, () => {
        const n = random.int(5, 14);
        const hub = random.int(1, n);
        const crowd = times(random.int(n, 2 * n), () => hub);
        return cave(unrooted(random, [...anyTree(random, n), ...crowd]));
      }),
    'a chain': (random) => [50, 100, 200, 400].map((n) => cave(unrooted(random, chain(n)))),
  },
  large: {
    'the longest chain, from chamber 1': (random) => cave(scrambled(random, chain(MOST))),
    'two long arms, away from chamber 1': (random) => forked(random, MOST, MOST / 10),
    'the largest star': (random) => cave(unrooted(random, star(MOST))),
    'the most chambers, at random': (random) => cave(unrooted(random, randomTree(random, MOST))),
  },
} satisfies Cases<StdioArgs>;
