import type { Scaling } from '../../kit/scaling.ts';
import { type Ladder, ladderThrough, randomChain } from '../../kit/words.ts';
import { MAX_HIDDEN_WORDS } from './definition.ts';

const LENGTH = 6;

export default {
  kind: 'growing',
  n: 'the number of words, where their length stays the same',
  most: MAX_HIDDEN_WORDS,
  families: {
    'one long ladder': (n, random) => ladderThrough(random, randomChain(random, LENGTH, n)),
  },
  solutions: {
    bfs: {
      time: ['n', '26 × n × length²'],
      space: ['n', 'n × length'],
      hint: 'A word has few possible neighbours however long the list is, so spell each of them and look it up in a set.',
    },
    patterns: { time: ['n', 'n × length²'], space: ['n', 'n × length²'] },
  },
} satisfies Scaling<Ladder>;
