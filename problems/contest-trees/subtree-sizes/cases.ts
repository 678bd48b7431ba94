import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { rooted } from '../../kit/rooted-trees.ts';
import { anyTree, broom, chain, randomTree, scrambled, star } from '../../kit/tree-shapes.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const nesting = (parent: number[]): StdioArgs => caseOf(layout, { parent } satisfies Input);

/** A parent is then as likely to have the higher number. */
const renumbered = (random: Random, parents: number[]): StdioArgs =>
  nesting(rooted(scrambled(random, parents)).parent.slice(2));

export default {
  examples: [
    {
      args: nesting([1, 5, 1, 2, 5]),
      expected: '5 3 0 0 2 0\n',
      note: 'Folder 2 holds folder 5, and through it folders 3 and 6. Folder 3 lies in one with a higher number.',
    },
    {
      args: nesting([]),
      expected: '0\n',
      note: 'With one folder, the second line is empty. A folder is not inside itself.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1500 }),
    'more folders': (random) =>
      times(1400, () => renumbered(random, anyTree(random, random.int(6, 18)))),
    'deep folders': (random) => [200, 400, 800, 1600].map((n) => renumbered(random, chain(n))),
  },
  large: {
    'the longest chain': (random) => renumbered(random, chain(MOST)),
    'the most folders, at random': (random) => renumbered(random, randomTree(random, MOST)),
    'many folders deep down, in order': () => nesting(broom(MOST)),
    'all in the top folder': () => nesting(star(MOST)),
  },
} satisfies Cases<StdioArgs>;
