import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { DIGITS, LETTERS, PRINTABLE } from '../../../judge/problem/shapes/shape.ts';
import { reversedText } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, changed } from '../../kit/words.ts';
import definition, { type Args, counts, findMismatch, MAX_LENGTH } from './definition.ts';

const KEPT = LETTERS + DIGITS;
const SKIPPED = [...PRINTABLE].filter((char) => !counts(char)).join('');

/** The characters on either side of each range's ends. */
const KEPT_AT_ENDS = 'az09p';
const SKIPPED_AT_ENDS = '/:@[`{_ ';

function palindrome(random: Random, alphabet: string, length: number): string {
  const half = anyWord(random, alphabet, length >> 1);
  return half + anyWord(random, alphabet, length % 2) + reversedText(half);
}

/** In mixed case, with `count` characters of `noise` among its own. */
function disguised(random: Random, core: string, noise: string, count: number): Args {
  const chars = [...core].map((char) => (random.chance(0.3) ? char.toUpperCase() : char));
  const isNoise = random.shuffle(times(core.length + count, (i) => i < count));
  let next = 0;
  return [isNoise.map((skip) => (skip ? random.pick(noise) : chars[next++])).join('')];
}

export default {
  examples: [
    { args: ['No lemon, no melon!'], expected: true, note: 'What counts is `nolemonnomelon`.' },
    { args: ['1 level 2'], expected: false, note: 'Digits count, and 1 is not 2.' },
    { args: ['?_ !'], expected: true, note: 'Nothing here counts, not even the underscore.' },
  ],
  groups: {
    edges: () => [[' '], ['a'], ['.,'], ['0P'], ['ab_a'], ['~a'], ['a~~'], [SKIPPED]],
    // Whether each character counts, and whether it matches the one that is a case away in code.
    characters: () =>
      [...PRINTABLE].flatMap((char): Args[] => [
        [`${char}mnm`],
        [`mnm${char}`],
        [char + String.fromCharCode(32 + (char.charCodeAt(0) % 95))],
      ]),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const alphabet = random.pick([KEPT_AT_ENDS, KEPT]);
          const core = palindrome(random, alphabet, random.int(1, 8));
          return disguised(
            random,
            random.chance(0.5) ? core : changed(random, alphabet, core),
            random.pick([SKIPPED_AT_ENDS, SKIPPED]),
            random.int(0, 4),
          );
        },
        kindOf: (_solved, s) => [s.length, findMismatch(s)?.[0] ?? -1],
      }),
    medium: (random) =>
      times(60, (i) => {
        const core = palindrome(random, KEPT, 10 + 7 * i);
        return disguised(random, i % 4 < 2 ? core : changed(random, KEPT, core), SKIPPED, 3 * i);
      }),
    large(random) {
      const core = palindrome(random, KEPT, MAX_LENGTH);
      return [
        disguised(random, core.slice(25_000, -25_000), SKIPPED, 50_000),
        // Only the innermost pair differs.
        [changed(random, KEPT, core, MAX_LENGTH / 2)],
        [`${' '.repeat(30_000)}ab${'.'.repeat(10_000)}A`],
      ];
    },
  },
} satisfies Cases<Args>;
