import { caseOf, type Random, type StdioArgs } from '../../kit/index.ts';
import { newLabels } from '../../kit/link-cases.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { treeFamilies } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

/** Under new numbers, so that a parent may come after its child. */
function renumbered(parents: number[], random: Random): StdioArgs {
  const labels = newLabels(random, parents.length + 1, [1]);
  const parent = [...parents];
  for (const [at, above] of parents.entries()) parent[labels[at + 2] - 2] = labels[above];
  return caseOf(layout, { parent });
}

export default {
  kind: 'growing',
  n: 'the number of folders',
  most: MOST,
  families: treeFamilies(renumbered),
  solutions: {
    'children-first': {
      time: 'n',
      space: 'n',
      hint: 'A folder’s count follows from those of its children, so find an order in which children come first.',
    },
    'climb-from-each': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
