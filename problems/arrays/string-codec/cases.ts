import type { Random } from '../../../judge/base/random.ts';
import { chunks, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { INHERITED_NAMES } from '../../../judge/problem/shapes/inherited-names.ts';
import { BYTES, DIGITS } from '../../../judge/problem/shapes/shape.ts';
import { fewOf } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord } from '../../kit/words.ts';
import definition, { type Args, MAX_LENGTH, MAX_STRINGS } from './definition.ts';

/** What formats are usually made of. */
const MARKS = '#,;:|/\\"\' \n\r\t\0\x01\x1f\xff$%&*-_.~^@![]';

/** What people choose in the hope that no string holds it, or to stand for an empty one. */
const TOKENS = [
  'null',
  'None',
  'undefined',
  'empty',
  'EMPTY',
  '[]',
  '""',
  '<sep>',
  '<SEP>',
  '<|>',
  '\\n',
  '\\0',
  '\\u0000',
  '%2C',
  '$&',
  '0000',
  '-1',
];

/** Pieces of text that look like a format: marks, runs of them and lengths. */
function lookalike(random: Random, marks: string): string {
  const piece = (): string =>
    random.pick([
      random.pick('ab'),
      random.pick(DIGITS),
      anyWord(random, marks, random.int(1, 2)),
      `${random.int(0, 3)}${random.pick(marks)}`,
    ]);
  return times(random.int(0, 3), piece).join('');
}

export default {
  examples: [
    {
      args: [['red', 'green tea']],
      expected: ['red', 'green tea'],
      note: 'Any format is right, so long as the list comes back.',
    },
    {
      args: [['a,b', '2#', '7']],
      expected: ['a,b', '2#', '7'],
      note: 'Commas, marks and digits are data like any other.',
    },
    { args: [['', 'x', '']], expected: ['', 'x', ''], note: 'Empty strings keep their places.' },
  ],
  groups: {
    edges: () => [
      [['']],
      [['', '']],
      [['\0']],
      [['\xff']],
      [INHERITED_NAMES],
      [[' a ', '\n', '\r\n']],
      // Here a length gains a digit, or outgrows seven bits.
      ...[9, 10, 99, 100, 127, 128, MAX_LENGTH].map((length): Args => [['1'.repeat(length), 'a']]),
    ],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw(): Args {
          const marks = fewOf(random, random.pick(['#,;:/\\', MARKS]), 2);
          return [times(random.int(1, 4), () => lookalike(random, marks))];
        },
        // Which strings are empty, and which start with a digit.
        kindOf: (_solved, strs) => strs.map((word) => word && DIGITS.includes(word[0])),
      }),
    separators: (random) => [
      ...TOKENS.flatMap((token): Args[] => [[[token]], [['a', token, `b${token}c`]]]),
      ...[...MARKS].map((mark): Args => [[mark.repeat(12), `a${mark}`, mark]]),
      // Every pair of marks occurs, and then no character is unused.
      ...[...MARKS].map((mark): Args => [[...MARKS].map((other) => mark + other + mark)]),
      [random.shuffle(chunks([...BYTES], 2).map((pair) => pair.join('')))],
      [chunks(random.shuffle(BYTES), 128).map((half) => half.join(''))],
    ],
    medium: (random) =>
      times(40, (i): Args => {
        const alphabet = random.pick([BYTES, MARKS, `${DIGITS}#`]);
        return [times(2 + i, () => anyWord(random, alphabet, random.int(0, 5 * i)))];
      }),
    large: (random) => [
      [times(MAX_STRINGS, () => '')],
      ...[BYTES, MARKS, `${DIGITS}#`].map((alphabet): Args => [
        times(MAX_STRINGS, () => anyWord(random, alphabet, MAX_LENGTH)),
      ]),
    ],
  },
} satisfies Cases<Args>;
