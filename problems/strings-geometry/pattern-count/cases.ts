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
import { fibonacciWord, thueMorse } from '../../kit/matching.ts';
import { anyWord, changed, someLetters } from '../../kit/words.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const seeking = (text: string, pattern: string): StdioArgs =>
  caseOf(layout, { text, pattern } satisfies Input);

/** Each piece repeats a start of the word so far, so that borders nest. */
function richInBorders(random: Random, letters: string, length: number): string {
  let word = random.pick(letters);
  while (word.length < length)
    word += random.chance(0.5) ? random.pick(letters) : word.slice(0, random.int(1, word.length));
  return word.slice(0, length);
}

/** The text is made of the pattern, its starts and its ends, so that matches break off and overlap. */
function falseStarts(random: Random, length: number, pieces: number): StdioArgs {
  const letters = someLetters(random, random.pick([2, 2, 3]));
  const pattern = richInBorders(random, letters, length);
  const piece = () => {
    const cut = random.int(1, length);
    return random.pick([pattern, pattern.slice(0, cut), pattern.slice(-cut), random.pick(letters)]);
  };
  return seeking(times(pieces, piece).join(''), pattern);
}

const oneLetter = (n: number): StdioArgs => seeking('a'.repeat(n), 'a'.repeat(n / 2));

export default {
  examples: [
    {
      args: seeking('abababcaba', 'aba'),
      expected: '3\n',
      note: 'The first two matches share a letter, and the last ends where the text does.',
    },
    {
      args: seeking('star', 'stars'),
      expected: '0\n',
      note: 'The pattern may be longer than the text.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 700 }),
    'false starts': (random) =>
      steered(definition, {
        count: 1300,
        draws: 1800,
        draw: () => falseStarts(random, random.int(2, 11), random.int(2, 5)),
      }),
    'long false starts': (random) => times(40, () => falseStarts(random, random.int(12, 60), 12)),
    // A hash with an even base forgets all but 64 letters at one end.
    'one letter differs': (random) =>
      [0, 1, 70, 138, 139].map((at) => {
        const pattern = anyWord(random, LETTERS, 140);
        return seeking(changed(random, LETTERS, pattern, at) + pattern, pattern);
      }),
    // Comparing only some of the letters misses one of these.
    'each letter differs in turn': (random) =>
      [20, 70, 200].map((m) => {
        const pattern = anyWord(random, LETTERS, m);
        return seeking(times(m, (at) => changed(random, LETTERS, pattern, at)).join(''), pattern);
      }),
    'one letter of thousands differs': (random) => {
      const pattern = anyWord(random, LETTERS, 3000);
      return [seeking(times(8, () => changed(random, LETTERS, pattern)).join(''), pattern)];
    },
    // Each b makes the search fall back through every border.
    'runs that stop one short': () =>
      [6, 12, 40, 150].map((m) => seeking(`${'a'.repeat(m - 1)}b`.repeat(3), 'a'.repeat(m))),
    'hashes with one modulus': (random) =>
      USUAL_MODULI.map((modulus) => {
        const { word, others } = collidingWords(random, modulus);
        return seeking(others.join('') + word, word);
      }),
    'hashes that collide': () =>
      [128, 1024, 2048].map((n) => seeking(thueMorse(n, 'ab'), thueMorse(n, 'ba'))),
    'one letter': () => [250, 500, 1000, 2000].map(oneLetter),
  },
  large: {
    'one letter throughout': () => oneLetter(MOST),
    'a mismatch in the middle, everywhere': () => {
      const run = 'z'.repeat(MOST / 10);
      return seeking(`${'z'.repeat(MOST - run.length - 1)}y${run}`, `${run}y${run}`);
    },
    'Thue–Morse': () => seeking(thueMorse(MOST, 'ab'), thueMorse(4096, 'ab')),
    'the longest pattern, in a shorter text': () =>
      seeking(fibonacciWord(MOST - 1), fibonacciWord(MOST)),
    // Whatever its base, a hash with a small modulus takes one of them for the pattern.
    'a million different stretches': (random) => {
      const text = anyWord(random, LETTERS, MOST);
      return seeking(text, text.slice(-30));
    },
  },
} satisfies Cases<StdioArgs>;
