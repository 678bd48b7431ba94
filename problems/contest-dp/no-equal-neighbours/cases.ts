import { caseOf, type Cases, type Random, type StdioArgs, times } from '../../kit/index.ts';
import { QUINTILLION, withDigits } from '../../kit/long-numbers.ts';
import { type Input, layout } from './definition.ts';

/** The ends may come in either order. */
function ranging(...ends: (bigint | number)[]): StdioArgs {
  const [a, b] = ends.map(BigInt).sort((one, other) => Number(one - other));
  return caseOf(layout, { a, b } satisfies Input);
}

/** It has one repeat or so. A random number has its first early on, and its later digits then test nothing. */
function nearlyTypable(random: Random, length: number): bigint {
  const digits = [random.int(1, 9)];
  while (digits.length < length)
    digits.push((digits.at(-1)! + (random.chance(0.7 / length) ? 0 : random.int(1, 9))) % 10);
  return BigInt(digits.join(''));
}

// A range is either short or far too long to test each number, so that a program that does fails at once.
export default {
  examples: [
    {
      args: ranging(8, 23),
      expected: '14\n',
      note: 'Both ends count, and so does every number between them but 11 and 22.',
    },
    {
      args: ranging(0, 101),
      expected: '92\n',
      note: 'Both 0 and 101 can be typed. The nine multiples of 11 cannot, and nor can 100.',
    },
  ],
  groups: {
    'every tiny range': () => times(24, (b) => times(b + 1, (a) => ranging(a, b))).flat(),
    small: (random) =>
      times(900, () => {
        const a = random.int(0, random.pick([120, 1200, 12_000]));
        return ranging(a, a + random.int(0, random.pick([3, 30, 300])));
      }),
    'from 0': () =>
      [100, 1000, 10_000, 100_000, 999_999_999, QUINTILLION - 1n, QUINTILLION].map((b) =>
        ranging(0, b),
      ),
    'one number': (random) =>
      times(200, () => {
        const value = nearlyTypable(random, random.int(3, 18));
        return ranging(value, value);
      }),
    'short ranges of long numbers': (random) =>
      times(150, () => {
        const b = nearlyTypable(random, random.int(5, 18));
        return ranging(b - BigInt(random.int(1, 300)), b);
      }),
    'long ranges': (random) =>
      times(400, (i) => {
        const draw = i % 4 === 0 ? withDigits : nearlyTypable;
        return ranging(draw(random, random.int(1, 18)), draw(random, random.int(10, 18)));
      }),
    'at powers of ten': () =>
      times(18, (i) => 10n ** BigInt(i + 1)).flatMap((power) => [
        ranging(power, power),
        ranging(power - 2n, power),
        ranging(power - 1n, QUINTILLION),
        ranging(power, QUINTILLION - 1n),
      ]),
  },
} satisfies Cases<StdioArgs>;
