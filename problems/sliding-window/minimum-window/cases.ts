import type { Random } from '../../../judge/base/random.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { fewOf, growingSizes, reversedText, shuffledText } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord } from '../../kit/words.ts';
import definition, { ALPHABET, type Args, MAX_LENGTH } from './definition.ts';

/** A lone X and Y bound the answer. It is far from both ends of `s`, and far longer than `t`. */
function fenced(random: Random, alphabet: string, length: number): Args {
  const side = Math.floor(length / 3);
  const [before, inside, after] = [side, length - 2 * side - 2, side].map((count) =>
    anyWord(random, alphabet, count),
  );
  return [`${before}X${inside}Y${after}`, shuffledText(random, `XY${inside.slice(side >> 1)}`)];
}

export default {
  examples: [
    {
      args: ['strawberries', 'sea'],
      expected: 'strawbe',
      note: '`"awberries"` covers `t` too, but is longer.',
    },
    {
      args: ['abcaxbba', 'bab'],
      expected: 'bba',
      note: 'Two `b`s are needed, so `"ab"` is not enough.',
    },
    { args: ['Level', 'll'], expected: '', note: 'There is only one lower-case `l`.' },
  ],
  groups: {
    edges: () => [
      ['a', 'a'],
      ['a', 'A'],
      ['Z', 'ZZ'],
      ['az', 'z'],
      ['zA', 'Az'],
      [ALPHABET, reversedText(ALPHABET)],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const alphabet = fewOf(random, random.pick(['abcAB', ALPHABET]), random.int(2, 4));
          return [
            anyWord(random, alphabet, random.int(1, 13)),
            anyWord(random, alphabet, random.int(1, 5)),
          ];
        },
        // Where the window is, and whether `t` has repeats. Inputs with none are parted by length.
        kindOf: ({ expected }, s, t) => [
          expected ? [s.indexOf(expected as string), (expected as string).length] : s.length,
          new Set(t).size < t.length,
        ],
      }),
    medium: (random) =>
      steered(definition, {
        count: 80,
        draw(): Args {
          const alphabet = fewOf(random, ALPHABET, random.pick([3, 8, 20, 52]));
          return [
            anyWord(random, alphabet, random.int(30, 400)),
            anyWord(random, alphabet, random.int(3, 40)),
          ];
        },
        kindOf: ({ expected }) => (expected as string).length,
      }),
    growing: (random) =>
      growingSizes(50, 9000, MAX_LENGTH).map((length) => fenced(random, 'abcAB', length)),
    // The longest have few different letters, so that comparing all the counts at each step passes.
    large(random) {
      const s = anyWord(random, 'azAZ', MAX_LENGTH);
      return [
        fenced(random, ALPHABET.replace('XY', ''), 10_000),
        [s, shuffledText(random, s)],
        [`${s.slice(2)}qQ`, 'Qq'],
        // One letter is a single copy short.
        [s, s.replace(/[^z]/g, '') + 'z'],
        ['a', 'a'.repeat(MAX_LENGTH)],
      ];
    },
  },
} satisfies Cases<Args>;
