import { LETTERS, type Random, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { anyWord, changed, type Ladder, ladderThrough, randomChain } from '../../kit/words.ts';
import { MAX_LENGTH, MAX_WORDS } from './definition.ts';

/** From the middle of a chain, one half leads to the end. The other is as long, and forks and joins again and again. */
function withDeadEnds(n: number, random: Random): Ladder {
  const half = 2 * Math.floor(n / 5);
  const words = [anyWord(random, LETTERS, MAX_LENGTH)];
  // The places change in turn, so that no fork is a short cut.
  while (words.length < n - half / 2)
    words.push(changed(random, LETTERS, words.at(-1)!, words.length % MAX_LENGTH));
  const forks = times(half / 2, (at) => {
    const [from, via, to] = words.slice(2 * at, 2 * at + 3);
    // The same two changes, in the other order.
    return times(MAX_LENGTH, (place) => (via[place] === from[place] ? to : from)[place]).join('');
  });
  return [words[half], words.at(-1)!, random.shuffle(new Set([...words, ...forks]))];
}

export default {
  kind: 'growing',
  n: 'the number of words, where their length stays the same',
  least: 5,
  most: MAX_WORDS,
  families: {
    'one long ladder': (n, random) => ladderThrough(random, randomChain(random, MAX_LENGTH, n)),
    'a ladder beside many dead ends': withDeadEnds,
  },
  solutions: {
    parents: {
      time: ['n', 'n + answer'],
      space: ['n', 'n + answer'],
      hint: 'Look up each possible change of a word in a set, and build the ladders backwards from the end, where no route is a dead end.',
    },
    forwards: {
      time: 'exponential',
      space: ['n²', 'n² + answer'],
      in: { cpp: { space: ['n', 'n + answer'] } },
    },
  },
} satisfies Scaling<Ladder>;
