import { collidingWords, USUAL_MODULI } from '../../kit/colliding-words.ts';
import {
  caseOf,
  type Cases,
  LETTERS,
  ordinaryCases,
  type Random,
  type StdioArgs,
  steered,
  times,
} from '../../kit/index.ts';
import { thueMorse } from '../../kit/matching.ts';
import {
  anyWord,
  changed,
  everyWord,
  inheritedWords,
  scatteredWords,
  someLetters,
} from '../../kit/words.ts';
import definition, {
  type Input,
  layout,
  LONGEST,
  MODULUS,
  MOST_LETTERS,
  MOST_WORDS,
} from './definition.ts';

const cutting = (s: string, words: string[]): StdioArgs =>
  caseOf(layout, { s, words: [...new Set(words)].map((word) => ({ word })) } satisfies Input);

/** The words are pieces of the string, so that many fit. */
function ownPieces(random: Random, length: number, count: number): StdioArgs {
  const s = anyWord(random, someLetters(random, random.pick([1, 2, 2, 2, 3])), length);
  const piece = () => {
    const start = random.int(0, length - 1);
    return s.slice(start, start + random.pick([1, 1, 2, 2, 3, 4, 6]));
  };
  return cutting(s, times(count, piece));
}

/** The string is made of the words, which may have any letters. */
function joined(random: Random): StdioArgs {
  const words = times(random.int(1, 8), () => anyWord(random, LETTERS, random.int(1, 3)));
  const s = times(random.int(1, 5), () => random.pick(words)).join('');
  return cutting(random.chance(0.3) ? s + random.pick(LETTERS) : s, words);
}

const shortWords = (letters: string): string[] => [1, 2, 3].flatMap((n) => everyWord(letters, n));

/** Every word of up to three letters, and the rest of ten. */
function manyWords(random: Random, n: number, k: number): StdioArgs {
  const short = shortWords('abcd');
  const words = [...short, ...scatteredWords(random, 'abcd', 10, k - short.length)];
  return cutting(anyWord(random, 'abcd', n), random.shuffle(words));
}

const runs = (n: number, longest: number): StdioArgs =>
  cutting(
    'a'.repeat(n),
    times(longest, (at) => 'a'.repeat(at + 1)),
  );

/** Exactly `count` readings. For each binary digit, two pieces and their join double them, and a 1 adds a whole start. */
function withReadings(random: Random, count: number): StdioArgs {
  const words = [anyWord(random, LETTERS, 6)];
  let s = words[0];
  for (const digit of count.toString(2).slice(1)) {
    const [first, second] = times(2, () => anyWord(random, LETTERS, 6));
    s += first + second;
    words.push(first, second, first + second, ...(digit === '1' ? [s] : []));
  }
  return cutting(s, words);
}

export default {
  examples: [
    {
      args: cutting('nowhere', ['no', 'now', 'here', 'where', 'he', 're']),
      expected: '3\n',
      note: 'The readings are "no where", "now here" and "now he re".',
    },
    {
      args: cutting('banana', ['ba', 'ban', 'nan', 'an']),
      expected: '0\n',
      note: 'Both "ba nan" and "ban an" leave the last letter over.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 400, items: 200 }),
    'pieces of the string': (random) =>
      steered(definition, {
        count: 1200,
        draws: 2000,
        draw: () => ownPieces(random, random.int(2, 12), random.int(2, 9)),
      }),
    'joined words': (random) => times(400, () => joined(random)),
    'inherited names': () =>
      inheritedWords(20).flatMap((name) => [cutting(name, ['z']), cutting(name + name, [name])]),
    'one long word': (random) =>
      [30, 60, 300].flatMap((length) => {
        const word = anyWord(random, LETTERS, length);
        return [cutting(word + word, [word]), cutting(word.slice(0, -1), [word])];
      }),
    'past the modulus': (random) => [
      ...[30, 31, 32, 33, 64, 100].map((n) => runs(n, n)),
      ...times(30, () => ownPieces(random, random.int(60, 200), 30)),
    ],
    'at the modulus': (random) =>
      [MODULUS - 1, MODULUS, MODULUS + 1, 2 * MODULUS, 2 ** 32].map((count) =>
        withReadings(random, count),
      ),
    // A word that is packed into a number, or hashed with an even base, loses some of its letters.
    'each letter differs in turn': (random) =>
      [7, 8, 12, 13, 14, 27, 70, 140].map((n) => {
        const s = anyWord(random, LETTERS, n);
        return cutting(
          s,
          times(n, (at) => changed(random, LETTERS, s, at)),
        );
      }),
    'hashes that overflow': () =>
      [128, 1024, 2048].map((n) => cutting(thueMorse(n, 'ab'), [thueMorse(n, 'ba')])),
    'hashes with one modulus': (random) =>
      USUAL_MODULI.map((modulus) => {
        const { word, others } = collidingWords(random, modulus);
        return cutting(word, others);
      }),
    'many words': (random) => [100, 200, 400, 800].map((n) => manyWords(random, n, n)),
  },
  large: {
    'the most words': (random) => manyWords(random, LONGEST, MOST_WORDS),
    // 1 + 2 + … + 1,413 is just under a million.
    'a, aa, aaa and so on': () => runs(LONGEST, 1413),
    'a million nodes': (random) => {
      const words = times(MOST_LETTERS / LONGEST, () => anyWord(random, LETTERS, LONGEST));
      return cutting(words.at(-1)!, words);
    },
    'long words, and no reading': (random) => {
      const s = `${anyWord(random, 'ab', LONGEST - 1)}c`;
      const long = times(99, () => s + anyWord(random, LETTERS, LONGEST));
      return cutting(s, random.shuffle([...shortWords('ab'), ...long]));
    },
  },
} satisfies Cases<StdioArgs>;
