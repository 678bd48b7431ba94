import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, inheritedWords, someLetters } from '../../kit/words.ts';
import definition, {
  type Args,
  cluesIn,
  MAX_LETTERS,
  MAX_WORDS,
  overlongAt,
} from './definition.ts';

function sortedBy(alphabet: string, words: string[]): string[] {
  const respelt = (word: string, from: string, to: string): string =>
    word.replace(/./g, (letter) => to[from.indexOf(letter)]);
  return words
    .map((word) => respelt(word, alphabet, LETTERS))
    .sort()
    .map((word) => respelt(word, LETTERS, alphabet));
}

/** Each word starts as an earlier one does, so that neighbours first differ at any depth, or not at all. */
function dictionary(random: Random, letters: number, count: number, longest: number): string[] {
  const alphabet = someLetters(random, letters);
  const words = [anyWord(random, alphabet, random.int(1, longest))];
  while (words.length < count) {
    const start = random.pick(words).slice(0, random.int(0, longest - 1));
    words.push((start + anyWord(random, alphabet, longest)).slice(0, random.int(1, longest)));
  }
  return sortedBy(alphabet, words);
}

/** Moves one word elsewhere, which may or may not leave some alphabet that fits. */
function disturbed(random: Random, words: string[]): string[] {
  const [from, to] = times(2, () => random.int(0, words.length - 1));
  return words.toSpliced(from, 1).toSpliced(to, 0, words[from]);
}

const maybeDisturbed = (random: Random, words: string[]): Args => [
  random.chance(0.5) ? disturbed(random, words) : words,
];

/** Each pair of letters gives one clue, under a prefix of its own. The prefixes are of y and z alone. */
const withClues = (pairs: string[]): string[] =>
  pairs.flatMap((pair, i) =>
    [...pair].map((letter) => `${'y'.repeat(pairs.length - i)}z${letter}`),
  );

export default {
  examples: [
    {
      args: [['to', 'tea', 'ten', 'at', 'no', 'on']],
      expected: 'tanoe',
      note: 'From `"to"` and `"tea"` we learn only that `o` comes before `e`.',
    },
    {
      args: [['ba', 'bad', 'a']],
      expected: 'bad',
      note: 'Nothing orders `d`, but it must appear. `"dba"` and `"bda"` are right too.',
    },
    {
      args: [['on', 'no', 'oh']],
      expected: '',
      note: '`o` would have to come both before and after `n`.',
    },
  ],
  groups: {
    edges: () =>
      [
        ['a'],
        ['z', 'z'],
        ['abc', 'ab'],
        ['ab', 'abc'],
        [LETTERS],
        inheritedWords(MAX_LETTERS).sort(),
        ...inheritedWords(MAX_LETTERS).map((name) => [name, name.slice(0, -1)]),
        times(MAX_WORDS, () => 'q'),
        ['a'.repeat(MAX_LETTERS), 'a'.repeat(MAX_LETTERS - 1)],
        ['z', 'a'].map((last) => last.padStart(MAX_LETTERS, 'm')),
      ].map((words): Args => [words]),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 6000,
        draw: () =>
          maybeDisturbed(
            random,
            dictionary(random, random.int(2, 5), random.int(1, 7), random.int(2, 3)),
          ),
        // The number of letters or the kind of failure, and the number of clues.
        kindOf: ({ expected }, words) =>
          overlongAt(words) >= 0 ? 'prefix' : [(expected as string).length, cluesIn(words).length],
      }),
    // No order works, so there is no lucky one to stop at.
    'one long cycle': (random) =>
      [4, 5, 6, 7, 14].map((length): Args => {
        const letters = [...someLetters(random, length)];
        return [[...letters, letters[0]]];
      }),
    // Diamonds, repeated clues, and cycles that the first letters do not lead to.
    'any clues': (random) =>
      times(120, (): Args => {
        const letters = random.shuffle('abcdefg').slice(0, random.int(4, 7));
        const pairs = times(random.int(6, 10), () => {
          const first = random.int(0, letters.length - 2);
          const pair = [letters[first], letters[random.int(first + 1, letters.length - 1)]];
          return (random.chance(0.1) ? pair.reverse() : pair).join('');
        });
        return [withClues(pairs)];
      }),
    medium: (random) =>
      times(60, (i) =>
        maybeDisturbed(random, dictionary(random, random.int(6, 26), 20 + i, random.int(2, 8))),
      ),
    large(random) {
      const chain = [...someLetters(random, 26)];
      const deep = chain.map((last) => last.padStart(MAX_LETTERS, chain[5]));
      const full = (): string[] => dictionary(random, 26, MAX_WORDS, MAX_LETTERS);
      return [
        chain,
        [...chain, chain[0]],
        deep,
        [...deep, deep[0]],
        full(),
        full(),
        disturbed(random, full()),
      ].map((words): Args => [words]);
    },
  },
} satisfies Cases<Args>;
