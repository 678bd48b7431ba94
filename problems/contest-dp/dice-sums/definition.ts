import { int, layoutOf, listed, numeral, rowScene, stdioDefinition, sum } from '../../kit/index.ts';
import { MODULUS } from '../../kit/residues.ts';

export interface Input {
  n: number;
}

export const MOST = 1_000_000;

const FACES = [1, 2, 3, 4, 5, 6];

/** Sequences are counted one by one up to this total. */
const ENUMERATED = 16;

export const layout = layoutOf('n', { n: int(1, MOST) });

/** By total. It is extended as far as has been asked for. */
const known = [1];

function waysTo(total: number): number {
  while (known.length <= total) known.push(sum(known.slice(-FACES.length)) % MODULUS);
  return known[total];
}

const enumerate = (left: number): number =>
  left <= 0 ? Number(left === 0) : sum(FACES.map((face) => enumerate(left - face)));

export default stdioDefinition<Input>({
  layout,
  solve: ({ n }) => [waysTo(n)],
  solveSlowly: ({ n }) => (n <= ENUMERATED ? [enumerate(n)] : undefined),
  conclude({ n }) {
    const before = FACES.filter((face) => face <= n)
      .map((face) => n - face)
      .reverse();
    const ways = before.map(waysTo);
    const reduced = n > 30 ? ', modulo 10⁹ + 7' : '';
    return {
      text: `Before the last throw, the total was ${n > 1 ? 'one of ' : ''}${listed(before.map(numeral))}. The ways to get there add up to ${numeral(waysTo(n))}${reduced}.`,
      beside: {
        [`ways to each total from ${numeral(before[0])} on`]: rowScene([...ways, waysTo(n)], {
          marked: [ways.length],
        }),
      },
    };
  },
  showsMethod: true,
});
