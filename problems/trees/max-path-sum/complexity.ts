import { cycled, treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, and h the height of the tree',
  most: MAX_NODES,
  families: treeFamilies(
    (n) => cycled([900, 700, -300, 500], n),
    (root): Args => [root],
  ),
  solutions: {
    'one-pass': {
      time: 'n',
      space: ['n', 'h'],
      hint: 'A node’s best sum straight down follows from its children’s, so use each while it is at hand.',
    },
    'brute-force': { time: ['n²', 'n × h'], space: ['n', 'h'] },
  },
} satisfies Scaling<Args>;
