import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, changed, inheritedWords, scatteredWords } from '../../kit/words.ts';
import definition, { type Args, lastWords, MAX_LENGTH, MAX_WORD, MAX_WORDS } from './definition.ts';

const someWords = (random: Random, alphabet: string, count: number, longest: number): string[] => [
  ...new Set(
    times(count, () => anyWord(random, alphabet, random.int(random.pick([1, 2, 2]), longest))),
  ),
];

/** Words end to end, up to `length` letters, but at least one word. */
function sentence(random: Random, words: string[], length: number): string {
  let s = random.pick(words);
  for (;;) {
    const longer = s + random.pick(words);
    if (longer.length > length) return s;
    s = longer;
  }
}

/** A sentence, in which one letter is changed half of the time. */
function nearSentence(random: Random, alphabet: string, words: string[], length: number): Args {
  const s = sentence(random, words, length);
  return [random.chance(0.5) ? changed(random, alphabet, s) : s, words];
}

/** Whether it works to take the first of `words` that fits, and never go back. */
function yieldsToGreed(s: string, words: string[]): boolean {
  const word = words.find((one) => s.startsWith(one));
  return word ? yieldsToGreed(s.slice(word.length), words) : s === '';
}

const runs = (longest: number): string[] => times(longest, (i) => 'a'.repeat(i + 1));

/** From either end, countless cuts lead up to three b's, of which words can take only two. */
const blocked = (side: number, longest: number): Args => [
  `${'a'.repeat(side)}bbb${'a'.repeat(side)}`,
  [...runs(longest), 'bb'],
];

export default {
  examples: [
    {
      args: ['seasalt', ['seas', 'salt', 'sea']],
      expected: true,
      note: 'The longer word `"seas"` fits first, but leads nowhere.',
    },
    {
      args: ['tomtomcat', ['cat', 'tom', 'dog']],
      expected: true,
      note: 'A word may be used twice, or not at all.',
    },
    {
      args: ['bedrop', ['bed', 'drop']],
      expected: false,
      note: 'The two words cannot share the d.',
    },
  ],
  groups: {
    edges: () => [
      ['a', ['a']],
      ['a', ['z']],
      ['a', ['aa']],
      ['aaaaaaa', ['aaaa', 'aaa']],
      ['aaaaaaa', ['aaaa', 'aa']],
      ['abcd', ['bc', 'ad']],
      [LETTERS, [LETTERS.slice(0, MAX_WORD), LETTERS.slice(MAX_WORD)]],
    ],
    'inherited names': () =>
      inheritedWords(MAX_WORD).flatMap((name): Args[] => [
        [name, ['a']],
        [name, [name]],
        [name, [name.slice(0, 1), name.slice(1)]],
        [`z${name}`, ['z']],
        [`z${name}`, ['z', name]],
      ]),
    // A word of every length fits at the start, and only one of them leads on.
    'one start of many'() {
      const s = LETTERS.slice(0, MAX_WORD + 1);
      const starts = times(MAX_WORD, (i) => s.slice(0, i + 1));
      return starts.map(({ length }): Args => [s, [...starts, s.slice(length)]]);
    },
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 10_000,
        draw(): Args {
          const alphabet = random.pick(['ab', 'ab', 'abc']);
          const words = someWords(random, alphabet, random.int(1, 6), 4);
          return nearSentence(random, alphabet, words, random.int(3, 12));
        },
        kindOf(_solved, s, words) {
          const rising = words.toSorted((a, b) => a.length - b.length);
          const greed = [words, rising, rising.toReversed()].map((order) =>
            yieldsToGreed(s, order),
          );
          // How many letters the best cut leaves, and which greedy rules succeed.
          return [Math.min(2, s.length - Math.max(...lastWords(s, words).keys())), greed];
        },
      }),
    growing: () => [6, 9, 12, 15, 18, 40].map((side) => blocked(side, 3)),
    medium: (random) =>
      times(80, (i) => {
        const alphabet = random.pick(['ab', 'abc', LETTERS]);
        const words = someWords(random, alphabet, random.int(4, 25), random.pick([5, 8, MAX_WORD]));
        return nearSentence(random, alphabet, words, 20 + i);
      }),
    large(random) {
      const long = scatteredWords(random, LETTERS, MAX_WORD, MAX_WORDS);
      const s = sentence(random, long, MAX_LENGTH);
      const [wall, words] = blocked(148, MAX_WORD);
      return [
        ['a'.repeat(MAX_LENGTH), ['a']],
        [`${'a'.repeat(MAX_LENGTH - 1)}b`, runs(10)],
        [`b${'a'.repeat(MAX_LENGTH - 1)}`, runs(10)],
        [wall, words],
        // A cut must stop seven letters short of the b's, and then use the one word that takes a b.
        [wall, [...words, 'aaaaaaab']],
        [s, long],
        [changed(random, LETTERS, s, MAX_LENGTH - 1), long],
        nearSentence(random, 'abcd', someWords(random, 'abcd', MAX_WORDS, 12), MAX_LENGTH),
      ];
    },
  },
} satisfies Cases<Args>;
