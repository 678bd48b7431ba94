import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { fewOf, growingSizes, shuffledText } from '../../kit/flat-inputs.ts';
import { falseAnagrams } from '../../kit/look-alikes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, changed, inheritedWords } from '../../kit/words.ts';
import definition, { type Args, MAX_LENGTH, MAX_STRINGS } from './definition.ts';

/** Shuffles of one word, and of words that are a letter away from it. */
function relatives(random: Random, count: number, length: number): Args {
  const alphabet = fewOf(random, LETTERS, random.pick([2, 5, 26]));
  const first = anyWord(random, alphabet, length);
  const stems = [first, ...times(count >> 2, () => changed(random, alphabet, first))];
  return [times(count, () => shuffledText(random, random.pick(stems)))];
}

/** Words of one length that nearly all stand alone, so that there are many groups to search. They start alike, so each takes a while to turn down. */
function strangers(random: Random, count: number): Args {
  const words = times(count - count / 50, () => 'aaaa' + anyWord(random, LETTERS, 8));
  const twins = times(count / 50, () => shuffledText(random, random.pick(words)));
  return [random.shuffle([...words, ...twins])];
}

export default {
  examples: [
    {
      args: [['stop', 'lemon', 'pots', 'melon', 'post', 'spoon']],
      expected: [['stop', 'pots', 'post'], ['lemon', 'melon'], ['spoon']],
      note: 'A string with no anagram in the list is a group by itself.',
    },
    {
      args: [['on', '', 'noon', 'no', 'on']],
      expected: [['on', 'no', 'on'], [''], ['noon']],
      note: 'Both copies of `"on"` stay. `"noon"` has the same letters, but more of each.',
    },
  ],
  groups: {
    edges: () => [
      [['']],
      [['', '']],
      [['z']],
      [['z'.repeat(MAX_LENGTH), 'z'.repeat(MAX_LENGTH - 1), 'z'.repeat(MAX_LENGTH)]],
      // The counts read alike with nothing between them.
      [['a' + 'b'.repeat(11), 'a'.repeat(11) + 'b']],
      [['b' + 'd'.repeat(10), 'b'.repeat(10) + 'c']],
      // A product of primes that wraps round is 0 for both.
      [['a'.repeat(MAX_LENGTH - 1) + 'b', 'a'.repeat(MAX_LENGTH - 1) + 'c']],
      // A plain object already has this key.
      [['constructor', 'rotcurtsnoc', 'length']],
      [[...LETTERS]],
    ],
    'hashes that collide': () => falseAnagrams(MAX_LENGTH).map((pair): Args => [pair]),
    'inherited names': () => inheritedWords(MAX_LENGTH).map((name): Args => [[name, name, 'a']]),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const alphabet = random.chance(0.5) ? 'abcd' : fewOf(random, LETTERS, random.int(2, 4));
          const stems = times(random.int(1, 5), () => anyWord(random, alphabet, random.int(0, 4)));
          return [times(random.int(1, 7), () => shuffledText(random, random.pick(stems)))];
        },
        kindOf: ({ expected }) => (expected as string[][]).map((group) => group.length),
      }),
    medium: (random) => times(40, (i) => relatives(random, 8 + i, random.int(5, MAX_LENGTH))),
    growing: (random) => growingSizes(50, MAX_STRINGS).map((count) => strangers(random, count)),
    large: (random) => [
      relatives(random, 1000, MAX_LENGTH),
      [times(MAX_STRINGS, () => anyWord(random, 'abcde', random.int(0, 5)))],
      [times(MAX_STRINGS, () => '')],
    ],
  },
} satisfies Cases<Args>;
