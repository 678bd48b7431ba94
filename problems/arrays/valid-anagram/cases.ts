import type { Random } from '../../../judge/base/random.ts';
import { sum, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { fewOf, growingSizes, reversedText, shuffledText } from '../../kit/flat-inputs.ts';
import { falseAnagrams } from '../../kit/look-alikes.ts';
import { steered } from '../../kit/small-cases.ts';
import { sortedLetters } from '../../kit/tallies.ts';
import { anyWord, changed } from '../../kit/words.ts';
import definition, { type Args, MAX_LENGTH } from './definition.ts';

const lettersIn = (word: string): string => [...new Set(word)].sort().join('');

const codeSum = (word: string): number => sum([...word].map((letter) => letter.charCodeAt(0)));

function anagrams(random: Random, alphabet: string, length: number): Args {
  const s = anyWord(random, alphabet, length);
  return [s, shuffledText(random, s)];
}

function nearMiss(random: Random, alphabet: string, length: number, at?: number): Args {
  const [s, t] = anagrams(random, alphabet, length);
  return [s, changed(random, alphabet, t, at)];
}

/** The first letters of `s` are in the middle of `t`, far from a search that starts at either end. */
function buried(random: Random, length: number): Args {
  const s = sortedLetters(anyWord(random, LETTERS, length));
  const everyOther = (parity: number) => [...s].filter((_, at) => at % 2 === parity).join('');
  return [s, reversedText(everyOther(0)) + everyOther(1)];
}

export default {
  examples: [
    {
      args: ['teacher', 'cheater'],
      expected: true,
      note: 'Both have two `e`s, and one each of `a`, `c`, `h`, `r` and `t`.',
    },
    {
      args: ['deed', 'eddd'],
      expected: false,
      note: 'The same letters occur, but not equally often.',
    },
    { args: ['stones', 'notes'], expected: false, note: 'One `s` is left over.' },
  ],
  groups: {
    edges: () => [
      ['a', 'a'],
      ['a', 'z'],
      ['z', 'zz'],
      ['zz', 'z'],
      ['aa', 'bb'],
      [LETTERS, reversedText(LETTERS)],
      // The counts agree if they are written with nothing between them, or kept in a byte.
      ['a' + 'b'.repeat(11), 'a'.repeat(11) + 'b'],
      ['a' + 'b'.repeat(257), 'a'.repeat(257) + 'b'],
    ],
    'hashes that collide': () => falseAnagrams(MAX_LENGTH),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const alphabet = random.chance(0.5) ? 'abcd' : fewOf(random, LETTERS, random.int(2, 5));
          const [s, t] = anagrams(random, alphabet, random.int(1, 7));
          const other = (length: number) => anyWord(random, alphabet, length);
          return [
            s,
            random.pick([t, t, other(s.length), other(s.length), t + other(1), t.slice(1)]),
          ];
        },
        // Which of the tests that are too weak it would pass.
        kindOf: ({ expected }, s, t) =>
          expected
            ? s.length
            : [s.length - t.length, lettersIn(s) === lettersIn(t), codeSum(s) === codeSum(t)],
      }),
    medium: (random) =>
      times(60, (i) => (i % 2 ? anagrams : nearMiss)(random, LETTERS, 10 + 8 * i)),
    growing: (random) => growingSizes(100, MAX_LENGTH).map((length) => buried(random, length)),
    large(random) {
      const [s, t] = buried(random, MAX_LENGTH);
      const same = 'q'.repeat(MAX_LENGTH);
      return [
        [reversedText(s), t],
        anagrams(random, LETTERS, MAX_LENGTH),
        nearMiss(random, LETTERS, MAX_LENGTH, MAX_LENGTH - 1),
        nearMiss(random, 'az', MAX_LENGTH),
        [same, same],
        [same, same.slice(1)],
        ['q', same],
      ];
    },
  },
} satisfies Cases<Args>;
