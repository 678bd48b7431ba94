import type { Random } from '../../../judge/base/random.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { DIGITS } from '../../../judge/problem/shapes/shape.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, everyWord } from '../../kit/words.ts';
import definition, { type Args, MAX_LENGTH } from './definition.ts';

/** It has at least one way, which random digits seldom do. */
function encoded(random: Random, length: number): string {
  let s = '';
  while (s.length < length) s += random.int(1, random.pick([2, 9, 26, 26]));
  return s.slice(0, length);
}

export default {
  examples: [
    {
      args: ['1217'],
      expected: 5,
      note: 'They are `1 2 1 7`, `12 1 7`, `1 21 7`, `1 2 17` and `12 17`.',
    },
    { args: ['2108'], expected: 1, note: 'The 0 needs the 1, which leaves only `2 10 8`.' },
    { args: ['305'], expected: 0, note: 'None of `0`, `30` and `05` is a code.' },
  ],
  groups: {
    edges: () =>
      [...DIGITS, ...everyWord(DIGITS, 2), '100', '101', '110', '1001'].map((s): Args => [s]),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const length = random.int(3, 10);
          const digits = random.pick(['012', '1122067', '111222' + DIGITS]);
          return [random.chance(0.3) ? encoded(random, length) : anyWord(random, digits, length)];
        },
        // What stands on each side of the first 0.
        kindOf: ({ expected }, s) => [expected, s.replace(/[3-9]/g, '3').match(/.?0.?/)?.[0] ?? ''],
      }),
    growing: () => [12, 16, 20, 23, 26, 45].map((length): Args => ['1'.repeat(length)]),
    medium: (random) =>
      steered(definition, {
        count: 120,
        draws: 200,
        draw: (): Args => [encoded(random, random.int(11, MAX_LENGTH))],
        kindOf: (_solved, s) => s.length,
      }),
    large: (random) => [
      ['9'.repeat(MAX_LENGTH)],
      ['0'.repeat(MAX_LENGTH)],
      ['10'.repeat(MAX_LENGTH / 2)],
      ['7'.repeat(MAX_LENGTH - 45) + anyWord(random, '12', 45)],
      ['26'.repeat(30) + '27'.repeat(20)],
      // Vast numbers of cuts lead up to a dead end, from either side.
      [`${anyWord(random, '12', 49)}30${anyWord(random, '12', 49)}`],
      [`${'1'.repeat(MAX_LENGTH - 2)}00`],
    ],
  },
} satisfies Cases<Args>;
