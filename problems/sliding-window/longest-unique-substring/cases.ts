import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS, PRINTABLE } from '../../../judge/problem/shapes/shape.ts';
import { fewOf, growingSizes, shuffledText } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord } from '../../kit/words.ts';
import definition, { type Args, longestUnique, MAX_LENGTH } from './definition.ts';

/** A stretch of `unique` different characters starts at `at`. */
function planted(random: Random, length: number, unique: number, at: number): Args {
  const rest = anyWord(random, PRINTABLE, length - unique);
  return [rest.slice(0, at) + fewOf(random, PRINTABLE, unique) + rest.slice(at)];
}

export default {
  examples: [
    { args: ['teatime'], expected: 5, note: 'Both `"eatim"` and `"atime"` have five characters.' },
    { args: ['noon'], expected: 2, note: '`"no"` and `"on"` are the longest.' },
    {
      args: ['Aa a!'],
      expected: 3,
      note: 'In `"Aa "`, the two letters differ and the space counts.',
    },
  ],
  groups: {
    edges: (random) => [
      [''],
      [' '],
      ['  '],
      ['~'],
      ['00'],
      [LETTERS],
      [PRINTABLE],
      [shuffledText(random, PRINTABLE).repeat(2)],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const alphabet = fewOf(
            random,
            random.pick(['abcdefg', 'abAB01 !', PRINTABLE]),
            random.int(2, 7),
          );
          return [anyWord(random, alphabet, random.int(1, 12))];
        },
        // How long the best stretch is, and where.
        kindOf: ({ expected }, s) => [expected, s.indexOf(longestUnique(s)), s.length],
      }),
    medium: (random) => times(60, (i) => planted(random, 100 + 5 * i, 30 + i, random.int(0, 60))),
    // No stretch holds every character, so a search of all substrings cannot stop early.
    growing: (random) =>
      growingSizes(50, 8000, MAX_LENGTH).map((length): Args => [
        anyWord(random, PRINTABLE, length),
      ]),
    large: (random) => [
      planted(random, MAX_LENGTH, PRINTABLE.length, MAX_LENGTH - PRINTABLE.length),
      [PRINTABLE.slice(1).repeat(100)],
      ['x'.repeat(MAX_LENGTH)],
    ],
  },
} satisfies Cases<Args>;
