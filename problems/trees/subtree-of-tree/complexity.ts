import { type Random, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Form, treeOf } from '../../kit/trees.ts';
import { type Args, MAX_NODES } from './definition.ts';

/** All values are equal but one, which a comparison of the trees meets late. */
function nearMatch(n: number, random: Random, form: Form, odd: number): Args {
  const ones = times(n, () => 1);
  return [treeOf(random, ones, form), treeOf(random, ones.slice(0, n >> 1).with(odd, 2), form)];
}

export default {
  kind: 'growing',
  n: 'the number of nodes in `root`, and m, half as many, those in `subRoot`',
  most: MAX_NODES,
  families: {
    'chains that nearly match': (n, random) => nearMatch(n, random, 'left', 0),
    'balanced trees that nearly match': (n, random) => nearMatch(n, random, 'balanced', -1),
  },
  solutions: {
    'compare-everywhere': {
      time: ['n²', 'n × m'],
      space: 'n',
      hint: 'Only the nodes of `root` can start a match, so compare the two trees once from each.',
    },
    // The built-in search of a text starts afresh after each near match.
    'as-text': {
      time: ['n²', 'n × m'],
      space: ['n', 'n + m'],
      hint: 'Written out in preorder, with a mark for each missing child, a subtree is one unbroken stretch of the text.',
    },
  },
  unshown: {
    name: 'Knuth–Morris–Pratt on the preorder',
    time: ['n', 'n + m'],
    hint: 'Write both trees in preorder, with a mark for each missing child, and look for one in the other with a search that never goes back.',
  },
} satisfies Scaling<Args>;
