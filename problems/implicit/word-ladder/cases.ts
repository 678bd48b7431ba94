import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { bred } from '../../kit/breeding.ts';
import { ladderKind, ladderWithin, smallWeb, variedLadder } from '../../kit/small-ladders.ts';
import {
  anyWord,
  changed,
  everyWord,
  inheritedLadders,
  type Ladder,
  ladderAcross,
  ladderThrough,
  listingStart,
  randomChain,
  scatteredWords,
  someLetters,
  unlisting,
  wordCluster,
  wordRing,
} from '../../kit/words.ts';
import definition, { MAX_HIDDEN_WORDS, MAX_LENGTH } from './definition.ts';

export default {
  examples: [
    {
      args: ['shop', 'chat', ['chip', 'chat', 'ship', 'chop', 'chap', 'stop']],
      expected: 4,
      note: 'The sign reads shop, chop, chap, chat. Going by way of ship and chip takes five words.',
    },
    {
      args: ['tea', 'ten', ['ten']],
      expected: 2,
      note: 'One change is enough, and the ladder holds two words.',
    },
    {
      args: ['pie', 'pan', ['pin', 'pit', 'pat']],
      expected: 0,
      note: 'Both pin and pat are one letter from pan, but pan is not in the list.',
    },
  ],
  presets: [
    {
      title: 'From cold to warm',
      args: [
        'cold',
        'warm',
        [
          'bold',
          'bolt',
          'cord',
          'card',
          'cart',
          'wart',
          'word',
          'ward',
          'worm',
          'work',
          'cork',
          'gold',
          'golf',
          'warm',
        ],
      ],
    },
  ],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 2000,
        tries: 2700,
        draw() {
          const length = random.pick([2, 2, 3, 3, 3, 4]);
          const letters = someLetters(random, random.int(length === 2 ? 3 : 2, 6 - length));
          return ladderWithin(random, smallWeb(random, letters, length, random.int(4, 12)));
        },
        vary: (...ladder) => variedLadder(random, ...ladder),
        kindOf: ladderKind,
      }),
    'inherited names': (random) => inheritedLadders(random, MAX_LENGTH),
    'one letter long': (random) =>
      times(10, (i) => {
        const letters = [...someLetters(random, [2, 3, 4, 9, 26][i % 5])];
        const ladder = ladderThrough(random, letters);
        return i > 5 ? unlisting(ladder[1], ladder) : ladder;
      }),
    'every letter in every place': (random) =>
      [...LETTERS].map((letter, i) => {
        const at = i % MAX_LENGTH;
        const middle = [...anyWord(random, LETTERS, MAX_LENGTH)].with(at, letter).join('');
        // The letter is needed from either side, for searches that start at both ends.
        const [start, end] = [at, (at + 1) % MAX_LENGTH].map((place) =>
          changed(random, LETTERS, middle, place),
        );
        return ladderThrough(random, [start, middle, end]);
      }),
    'one word listed': (random) =>
      times(18, (i): Ladder => {
        const words = randomChain(random, 2 + (i % 9), 2 + (i % 2));
        return [words[0], words.at(-1)!, [i % 3 === 0 ? words[0] : words.at(-1)!]];
      }),
    chains: (random) =>
      times(36, (i) => ladderThrough(random, randomChain(random, 2 + (i % 9), 2 + i))),
    'broken chains': (random) =>
      times(24, (i) => {
        const words = randomChain(random, 2 + (i % 9), random.int(3, 12));
        const gone = i % 2 === 0 ? words.at(-1)! : random.pick(words.slice(1, -1));
        return unlisting(gone, ladderThrough(random, words));
      }),
    'two ways round': (random) =>
      times(30, (i) => {
        const words = wordRing(random, LETTERS, 2 + (i % 7));
        return ladderThrough(random, words, random.pick(words.slice(1)));
      }),
    'side branches': (random) =>
      times(30, (i) => {
        const words = randomChain(random, 3 + (i % 4), random.int(3, 10));
        return ladderThrough(random, wordCluster(random, LETTERS, words, 12 + i), words.at(-1));
      }),
    'crowded lists': (random) =>
      times(60, (i) => {
        const [letters, length, count] = [
          [5, 2, 9],
          [3, 3, 11],
          [4, 3, 20],
          [3, 4, 26],
          [2, 6, 28],
          [3, 5, 60],
        ][i % 6];
        const words = scatteredWords(random, someLetters(random, letters), length, count);
        return i % 5 === 0 ? ladderThrough(random, words) : ladderAcross(random, words);
      }),
    'start in the list': (random) =>
      times(20, (i) => {
        const words = randomChain(random, 2 + (i % 4), 2 + (i % 7));
        const ladder = listingStart(random, ladderThrough(random, words));
        return i % 4 === 0 ? unlisting(random.pick(words.slice(1)), ladder) : ladder;
      }),
    // Words that differ only at one end collide in a key that is a rounded or 32-bit number.
    'long words, nearly alike': (random) =>
      times(12, (i) => {
        const stem = anyWord(random, LETTERS, MAX_LENGTH - 3);
        const words = randomChain(random, 3, 4 + i).map((word) =>
          i % 2 ? stem + word : word + stem,
        );
        return ladderThrough(random, words);
      }),
    // A search that marks words only as they leave the queue queues each of them many times.
    'many equal routes': (random) => [
      ladderAcross(random, random.shuffle(everyWord(someLetters(random, 2), 8))),
      ladderAcross(random, random.shuffle(everyWord(someLetters(random, 3), 6))),
    ],
    'longest ladders': (random) => [
      ladderThrough(random, randomChain(random, 3, 300)),
      ladderThrough(random, randomChain(random, 4, MAX_HIDDEN_WORDS + 1)),
    ],
    'long list of longest words': (random) => [
      ladderAcross(random, wordCluster(random, LETTERS, randomChain(random, MAX_LENGTH, 20), 1200)),
    ],
    // Over a thousand words wait in the queue at once, and only one of them leads on to the end.
    'widest levels': (random) =>
      times(3, () => {
        const [outside, ...letters] = someLetters(random, 13);
        const cube = random
          .shuffle(everyWord(letters.join(''), 3))
          .map((word) => word + letters[0]);
        const [start, far, words] = ladderAcross(random, cube);
        const end = far.slice(0, 3) + outside;
        return [start, end, random.shuffle([...words, end])];
      }),
  },
} satisfies Cases<Ladder>;
