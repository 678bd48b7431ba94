import {
  type Conclusion,
  int,
  layoutOf,
  rowScene,
  stdioDefinition,
  tableScene,
} from '../../kit/index.ts';
import { longNumeral } from '../../kit/long-numbers.ts';
import { MODULUS } from '../../kit/residues.ts';

export interface Input {
  n: bigint;
}

/** Up to these weeks, the numbers are added up one by one: to check the doubling, and to draw in a proof. */
const ADDED = { checked: 3000n, drawn: 200n };

/** The first week whose number passes the modulus. */
const FIRST_REDUCED = 45n;

const M = BigInt(MODULUS);

export const layout = layoutOf('n', { n: int(0, 1e18) });

/** The remainders of F(n) and F(n + 1), from those at half of n. */
function pairAt(n: bigint): [bigint, bigint] {
  if (n === 0n) return [0n, 1n];
  const [a, b] = pairAt(n / 2n);
  const [even, odd] = [(a * (2n * b - a + M)) % M, (a * a + b * b) % M];
  return n % 2n === 0n ? [even, odd] : [odd, (even + odd) % M];
}

function remaindersUpTo(n: number): number[] {
  const row = [0, 1];
  while (row.length <= n) row.push((row.at(-1)! + row.at(-2)!) % MODULUS);
  return row.slice(0, n + 1);
}

function conclude({ n }: Input): Conclusion {
  if (n < 2n) return { text: `F(${n}) is ${n} by definition.` };
  const answer = longNumeral(pairAt(n)[0]);
  if (n <= ADDED.drawn) {
    const week = Number(n);
    const terms = pairAt(n - 2n).map(longNumeral);
    const reduced = n < FIRST_REDUCED ? '' : ', modulo 10⁹ + 7';
    return {
      text: `F(${n}) = F(${n - 2n}) + F(${n - 1n}) = ${terms.join(' + ')} = ${answer}${reduced}.`,
      beside: { 'by week': rowScene(remaindersUpTo(week), { marked: [week] }) },
    };
  }
  const [a, b] = pairAt(n / 2n).map(longNumeral);
  const rule =
    n % 2n === 0n ? 'F(2k) = F(k) × (2 × F(k + 1) − F(k))' : 'F(2k + 1) = F(k)² + F(k + 1)²';
  const rows = [8n, 4n, 2n, 1n].map((share) => [n / share, ...pairAt(n / share)].map(String));
  return {
    text: `Take k = ${longNumeral(n / 2n)}. Modulo 10⁹ + 7, F(k) leaves ${a} and F(k + 1) leaves ${b}, so ${rule} leaves ${answer}.`,
    beside: {
      'each pair, from the one above': tableScene([['k', 'F(k)', 'F(k + 1)'], ...rows], {
        marked: [3 * rows.length + 1],
      }),
    },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ n }) => [pairAt(n)[0]],
  solveSlowly: ({ n }) => (n <= ADDED.checked ? remaindersUpTo(Number(n)).slice(-1) : undefined),
  conclude,
  showsMethod: true,
});
