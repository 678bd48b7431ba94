import { caseOf, type Cases, ordinaryCases, type StdioArgs, times } from '../../kit/index.ts';
import { linksOf } from '../../kit/link-cases.ts';
import type { Link } from '../../kit/links.ts';
import { linksToParents } from '../../kit/rooted-trees.ts';
import { anyTree, broom, chain, randomTree, star, unrooted } from '../../kit/tree-shapes.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const valley = (paths: Link[]): StdioArgs => caseOf(layout, { paths } satisfies Input);

export default {
  examples: [
    {
      args: valley(
        linksOf([
          [1, 2],
          [2, 3],
          [4, 2],
          [4, 5],
        ]),
      ),
      expected: '8 5 8 6 9\n',
      note: 'For village 1 the walks are 1, 2, 2 and 3 paths long. For village 5 they are 3, 2, 3 and 1.',
    },
    {
      args: valley(
        linksOf([
          [1, 3],
          [3, 2],
        ]),
      ),
      expected: '3 3 2\n',
      note: 'Village 3 lies between the other two. The totals are printed in order of the villages’ numbers.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1500, items: 200 }),
    'more villages': (random) =>
      times(500, () => valley(unrooted(random, anyTree(random, random.int(8, 24))))),
    'a chain': (random) => [50, 100, 200, 400].map((n) => valley(unrooted(random, chain(n)))),
  },
  large: {
    // In order, since slow searches that also jump about in memory would take far longer to reach the limit.
    'the longest chain, in order': () => valley(linksToParents(chain(MOST))),
    'a crowd at the end of a chain': (random) => valley(unrooted(random, broom(MOST))),
    'the largest star': (random) => valley(unrooted(random, star(MOST))),
    'the most villages, at random': (random) => valley(unrooted(random, randomTree(random, MOST))),
  },
} satisfies Cases<StdioArgs>;
