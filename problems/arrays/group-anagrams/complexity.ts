import { shuffledText } from '../../kit/flat-inputs.ts';
import { LETTERS, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_STRINGS } from './definition.ts';

const LENGTH = 9;

/** Each place has letters of its own, so no two such words are anagrams. */
const loneWord = (index: number): string =>
  times(LENGTH, (at) => LETTERS[3 * at + (Math.floor(index / 3 ** at) % 3)]).join('');

export default {
  kind: 'growing',
  n: 'the number of strings, whose length k stays the same',
  most: MAX_STRINGS,
  families: {
    'strings that each stand alone': (n, random) => [
      random.shuffle(times(n, (i) => shuffledText(random, loneWord(i)))),
    ],
    'one great group': (n, random) => [times(n, () => shuffledText(random, loneWord(0)))],
  },
  solutions: {
    'sorted-key': {
      time: ['n', 'n × k log k'],
      space: ['n', 'n × k'],
      hint: 'Find a form that all anagrams of a string share, and look the group up by that form.',
    },
    'count-key': { time: ['n', 'n × k'], space: ['n', 'n × k'] },
    'brute-force': { time: ['n²', 'n² × k'], space: ['n', 'n × k'] },
  },
} satisfies Scaling<Args>;
