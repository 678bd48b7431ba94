import {
  type Conclusion,
  indices,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
  tableScene,
} from '../../kit/index.ts';
import { MODULUS, powerMod } from '../../kit/residues.ts';

export interface Input {
  queries: { a: number; b: number }[];
}

export const MOST = 200_000;
export const LARGEST = 1e9;

/** Powers up to this exponent are worked out whole. */
const WHOLE = 300;

/** A proof draws the squarings for an exponent of up to so many bits. */
const MOST_BITS = 10;

export const layout = layoutOf(
  'n / queries: n × (a b)',
  { n: int(1, MOST), a: int(0, LARGEST), b: int(0, LARGEST) },
  { answers: { each: 'queries', noun: 'query' } },
);

function conclude({ queries }: Input): Conclusion {
  const { a, b } = queries.at(-1)!;
  const asked = `Query ${numeral(queries.length)} asks for ${numeral(a)} to the power ${numeral(b)}`;
  const answer = numeral(powerMod(a, b));
  if (b === 0) return { text: `${asked}. A product of no factors is 1, whatever the base.` };
  if (a ** b < MODULUS) return { text: `${asked}. That is ${answer}, which is below the modulus.` };
  if (Number.isSafeInteger(a ** b))
    return {
      text: `${asked}. That is ${numeral(Number(BigInt(a) ** BigInt(b)))}, which leaves ${answer} modulo 10⁹ + 7.`,
    };

  const half = powerMod(a, b >> 1);
  const bits = indices(b.toString(2).length).reverse();
  const rows = bits.map((bit) => [b >> bit, powerMod(a, b >> bit)]).slice(-MOST_BITS);
  return {
    text: `${asked}. Modulo 10⁹ + 7, the power ${numeral(b >> 1)} leaves ${numeral(half)}. Squaring that${b % 2 === 1 ? `, and multiplying by ${numeral(a)} once more,` : ''} leaves ${answer}.`,
    beside: {
      'each power, from the one above': tableScene([['exponent', 'remainder'], ...rows], {
        marked: [2 * rows.length + 1],
      }),
    },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ queries }) => queries.map(({ a, b }) => powerMod(a, b)),
  solveSlowly: ({ queries }) =>
    queries.every(({ b }) => b <= WHOLE)
      ? queries.map(({ a, b }) => BigInt(a) ** BigInt(b) % BigInt(MODULUS))
      : undefined,
  conclude,
  showsMethod: true,
});
