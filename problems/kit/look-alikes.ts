/** Words that are no anagrams of each other, though a weak hash of their letters says that they are. */
import { times } from '../../judge/base/sequences.ts';
import { LETTERS } from '../../judge/problem/shapes/shape.ts';

type Pair = [string, string];

const spelt = (ranks: number[]): string => ranks.map((rank) => LETTERS[rank]).join('');

const product = (numbers: number[]): number => numbers.reduce((a, b) => a * b, 1);

/** Any polynomial of the letters' codes, of a degree under their length, has one sum for both. */
const EQUAL_POWERS = [
  [
    [0, 4, 5],
    [1, 2, 6],
  ],
  [
    [0, 4, 7, 11],
    [1, 2, 9, 10],
  ],
  [
    [0, 4, 8, 16, 17],
    [1, 2, 10, 14, 18],
  ],
  [
    [0, 5, 6, 16, 17, 22],
    [1, 2, 10, 12, 20, 21],
  ],
];

/**
 * With a prime for each letter, from 2 or from 3, their products agree modulo 10⁹+7, 10⁹+9, 998244353,
 * 2³¹−1 or 2³². Finding a pair takes some 50,000 tries.
 */
const EQUAL_PRIME_PRODUCTS = `
  begioqquz/fhinprswx bccdgptvy/bhilmpuwy bfjqrruvz/aadgnsuvx bbeghiqyy/eeefjmmry afgpstuxz/abceiqtvy
  dehlpruuv/jlmquwxxy dgjlltuvv/cdeflstyz cdegotvvv/cccdnoxyz abddgjnux/ciloqsvxy ffhiiooru/fgklntvwx`
  .trim()
  .split(/\s+/)
  .map((pair) => pair.split('/'));

/** Two choices of `length` letters with the same key, if there are any. */
function clashOf(length: number, keyOf: (ranks: number[]) => number): number[][] {
  const seen = new Map<number, number[]>();
  function choose(ranks: number[]): number[][] | undefined {
    if (ranks.length === length) {
      const earlier = seen.get(keyOf(ranks));
      seen.set(keyOf(ranks), ranks);
      return earlier && [earlier, ranks];
    }
    for (let rank = ranks.at(-1) ?? 0; rank < LETTERS.length; rank++) {
      const found = choose([...ranks, rank]);
      if (found) return found;
    }
  }
  return choose([]) ?? [];
}

/** With `a` counted as 1, 2, or its code in either case: the same product, and then the same sum too. */
const equalProducts = (): number[][][] =>
  [1, 2, 65, 97].flatMap((first) => {
    const productOf = (ranks: number[]) => product(ranks.map((rank) => rank + first));
    const both = (ranks: number[]) => productOf(ranks) * 200 + ranks.reduce((a, b) => a + b);
    return [clashOf(2, productOf), clashOf(3, productOf), clashOf(4, both), clashOf(5, both)];
  });

/** Where counts are digits, `base` of one letter carry into the next. The second pair is of one length. */
const carries = (base: number, [low, middle, high]: string[]): Pair[] => [
  [low.repeat(base), middle],
  [low.repeat(base) + high, middle.repeat(base + 1)],
];

/** Pairs of words of up to `longest` letters. */
export function falseAnagrams(longest: number): Pair[] {
  const clashes = [...EQUAL_POWERS, ...equalProducts()].filter((pair) => pair.length > 0);
  const bases = [...times(39, (i) => i + 2), 50, 53, 64, 97, 100, 101, 128, 131, 256];
  const pairs = [
    // With each letter twice, the exclusive or agrees as well.
    ...clashes.flatMap((pair) => [1, 2].map((n) => pair.map((ranks) => spelt(ranks).repeat(n)))),
    ...EQUAL_PRIME_PRODUCTS,
    ...bases.flatMap((base) => [...carries(base, [...'cde']), ...carries(base, [...'xwv'])]),
    // Written in the base with nothing between them, the counts 1 and 11 read as 11 and 1 do.
    ...bases.map((base) => ['c' + 'd'.repeat(base + 1), 'c'.repeat(base + 1) + 'd']),
    // Counts that differ only beyond a byte, or two of them.
    ...[256, 65_536].map((n) => ['a'.repeat(n) + 'c', 'b'.repeat(n) + 'c']),
    // A number that is rounded, or wraps round, loses the letters at one end of the alphabet or of the word.
    ...['az', 'za'].flatMap(([rare, common]) =>
      [1, 40].map((n) => [...(rare === 'a' ? 'ab' : 'zy')].map((one) => one + common.repeat(n))),
    ),
    ...['b', 'm', 'y'].map((letter) => [...'xz'].map((one) => letter.repeat(70) + one)),
  ] as Pair[];
  return pairs.filter((pair) => pair.every(({ length }) => length <= longest));
}
