import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { CAPITALS } from '../../../judge/problem/shapes/shape.ts';
import { fewOf, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord } from '../../kit/words.ts';
import definition, { type Args, bestRun, MAX_LENGTH } from './definition.ts';

/** The commonest letter changes from one patch to the next. */
const patchy = (random: Random, alphabet: string, patches: number, longest: number): string =>
  times(patches, () => {
    const favourite = random.pick(alphabet).repeat(alphabet.length);
    return anyWord(random, alphabet + favourite, random.int(1, longest));
  }).join('');

export default {
  examples: [
    { args: ['CABBDBEC', 1], expected: 4, note: 'Change the `D`, and `"BBDB"` becomes `"BBBB"`.' },
    { args: ['XYYY', 3], expected: 4, note: 'One change is enough, and the others go unused.' },
    { args: ['PPQPQQQP', 0], expected: 3, note: 'With no changes, the longest run is `"QQQ"`.' },
  ],
  groups: {
    edges: () => [
      ['A', 0],
      ['Z', 1],
      ['AZ', 0],
      ['AZ', 2],
      [CAPITALS, 0],
      [CAPITALS, 24],
      [CAPITALS, 25],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const alphabet = fewOf(random, random.pick(['ABCD', CAPITALS]), random.int(2, 4));
          return [anyWord(random, alphabet, random.int(1, 13)), random.int(0, 4)];
        },
        // Whether the run's ends are changed, and whether it reaches those of the string.
        kindOf(_solved, s, k) {
          const { letter, first, length } = bestRun(s, k);
          const ends = [first, first + length - 1];
          return [
            k,
            length,
            ends.map((at) => s[at] === letter),
            first === 0,
            ends[1] === s.length - 1,
          ];
        },
      }),
    medium: (random) =>
      times(80, (i): Args => {
        const s = patchy(
          random,
          fewOf(random, CAPITALS, random.pick([2, 3, 6, 26])),
          3 + (i >> 3),
          30,
        );
        return [s, random.int(0, s.length >> 2)];
      }),
    // The window is about half of the string, so there are many starts and each reads far.
    growing: (random) =>
      growingSizes(50, 15_000, MAX_LENGTH).map((length): Args => [
        anyWord(random, 'ABC', length),
        Math.floor(length / 3),
      ]),
    large: (random) => [
      [patchy(random, CAPITALS, 50, 1000), 2000],
      [anyWord(random, 'AZ', MAX_LENGTH - 40) + 'Q'.repeat(40), 3],
      [anyWord(random, 'MN', MAX_LENGTH), MAX_LENGTH],
      ['Z'.repeat(MAX_LENGTH), 0],
    ],
  },
} satisfies Cases<Args>;
