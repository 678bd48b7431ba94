import type { Random } from '../../../judge/base/random.ts';
import { chunks, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { anyBoard, type Board, boardOf, temptingWord, wordOn } from '../../kit/letter-boards.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, inheritedWords, someLetters } from '../../kit/words.ts';
import definition, { type Args, MAX_LETTERS, MAX_SIDE, MAX_WORDS } from './definition.ts';

/** Words that are on the board or nearly so. Some begin as an earlier one does, or are its reverse. */
function withWords(random: Random, board: Board, count: number, longest: number): Args {
  const words = [temptingWord(random, board, random.int(1, longest))];
  while (words.length < count) {
    const earlier = random.pick(words);
    const start = earlier.slice(0, random.int(1, longest - 1));
    words.push(
      random.chance(0.6)
        ? temptingWord(random, board, random.int(1, longest))
        : random.pick([start, start + random.pick(board.flat()), [...earlier].reverse().join('')]),
    );
  }
  return [board, random.shuffle(new Set(words))];
}

/**
 * The board has every letter but is mostly `a`, and so are both ends of each word. A search for one
 * word so tries a thousand paths from either end, which a trie tries once for all.
 */
function sharedEnds(random: Random, count: number): Args {
  const board = chunks(random.shuffle(LETTERS.padEnd(MAX_SIDE ** 2, 'a')), MAX_SIDE);
  const planted = times(count / 100, () => wordOn(random, board, MAX_LETTERS));
  // A word that starts with more of them would cost a trie too many paths as well.
  const words = new Set(planted.filter((word) => !word.startsWith('aaaa')));
  while (words.size < count) words.add(`aaa${anyWord(random, LETTERS.slice(1), 4)}aaa`);
  return [board, random.shuffle(words)];
}

const runsOfA = (longest: number): string[] => times(longest, (i) => 'a'.repeat(i + 1));

export default {
  examples: [
    {
      args: [boardOf('car ost wen'), ['cart', 'car', 'cow', 'cat', 'nest']],
      expected: ['cart', 'car', 'cow', 'nest'],
      note: 'Words may share cells. `"cat"` would need a diagonal step.',
    },
    {
      args: [boardOf('no on'), ['no', 'noon', 'nono']],
      expected: ['no', 'nono'],
      note: 'Four paths spell `"no"`, but it is listed once.',
    },
    { args: [boardOf('ey'), ['eye']], expected: [], note: 'One word cannot use a cell twice.' },
  ],
  groups: {
    edges: (random) => [
      [boardOf('a'), ['a']],
      [boardOf('z'), ['a', 'zz']],
      [boardOf('const otcur'), ['constructo', 'end', 'word', 'con']],
      [boardOf('wo dr ne'), ['word', 'end', 'words', 'worend']],
      withWords(random, anyBoard(random, 1, MAX_SIDE, LETTERS), 20, MAX_LETTERS),
      withWords(random, anyBoard(random, MAX_SIDE, 1, LETTERS), 20, MAX_LETTERS),
    ],
    'inherited names': () =>
      inheritedWords(MAX_LETTERS).flatMap((name): Args[] => [
        [boardOf(name), [name]],
        [boardOf(name), [`${name.slice(0, -1)}z`, name[0]]],
        [boardOf(name.slice(1)), [name]],
      ]),
    small: (random) =>
      steered<Args, unknown>(definition, {
        count: 2200,
        draws: 3000,
        draw() {
          const alphabet = random.pick(['ab', 'abc', 'abcdez']);
          const board = anyBoard(random, random.int(1, 3), random.int(1, 4), alphabet);
          return withWords(random, board, random.int(1, 5), random.int(3, 6));
        },
        kindOf: ({ expected }, _board, words) => [(expected as string[]).length, words.length],
      }),
    medium: (random) =>
      times(36, (i) => {
        const [height, width] = times(2, () => random.int(3, MAX_SIDE));
        const board = anyBoard(random, height, width, someLetters(random, random.int(5, 26)));
        return withWords(random, board, 5 + i, MAX_LETTERS);
      }),
    // The paths multiply with each letter, so the words are short or the board is small.
    'one letter': (random) => [
      [anyBoard(random, 3, 3, 'a'), runsOfA(MAX_LETTERS)],
      [anyBoard(random, 3, 4, 'a'), runsOfA(MAX_LETTERS)],
      [anyBoard(random, MAX_SIDE, MAX_SIDE, 'a'), [...runsOfA(5), 'aaaab', 'baaaa']],
    ],
    'many words found': (random) => [
      withWords(random, anyBoard(random, MAX_SIDE, MAX_SIDE, LETTERS), 1500, MAX_LETTERS),
    ],
    'many words': (random) =>
      [25, 50, 100, 200, MAX_WORDS].map((count) => sharedEnds(random, count)),
  },
} satisfies Cases<Args>;
