import { shortRow } from '../../kit/excerpts.ts';
import {
  type Conclusion,
  int,
  layoutOf,
  numeral,
  permutations,
  stdioDefinition,
  times,
} from '../../kit/index.ts';
import { surplus, tokensOf, whyNotEachOnce } from '../../kit/printed.ts';

export interface Input {
  n: number;
}

export const MOST = 1_000_000;

const NONE = 'NO SOLUTION';

export const layout = layoutOf('n', { n: int(1, MOST) });

const hasOrder = (n: number): boolean => n === 1 || n >= 4;

const evensThenOdds = (n: number): number[] => [
  ...times(Math.floor(n / 2), (at) => 2 * at + 2),
  ...times(Math.ceil(n / 2), (at) => 2 * at + 1),
];

/** The index of the first value that differs by 1 from the next, or -1. */
const clashIn = (order: number[]): number =>
  order.findIndex((value, at) => Math.abs(value - order[at + 1]) === 1);

function check(output: string, _answer: string, { n }: Input): string | undefined {
  const tokens = tokensOf(output);
  if (tokens.slice(0, 2).join(' ') === NONE)
    return hasOrder(n) ? `You printed ${NONE}, but there is an order.` : surplus(tokens[2], NONE);
  const why = whyNotEachOnce(tokens, n);
  if (why) return why;
  const order = tokens.map(Number);
  const at = clashIn(order);
  if (at >= 0)
    return `Your ${numeral(order[at])} and ${numeral(order[at + 1])}, at positions ${numeral(at + 1)} and ${numeral(at + 2)}, differ by 1.`;
}

function conclude({ n }: Input): Conclusion {
  if (n === 1) return { text: 'One number has no neighbour, so nothing can go wrong.' };
  if (!hasOrder(n))
    return { text: 'The number 2 needs a neighbour, but every other differs from it by 1.' };
  const evens = Math.floor(n / 2);
  const row = shortRow(evensThenOdds(n), {
    spans: [
      [0, evens - 1, 'even'],
      [evens, n - 1, 'odd'],
    ],
  });
  return {
    text: `Put the even numbers first, and then the odd ones. Neighbours differ by 2, except that ${numeral(2 * evens)} stands next to 1.`,
    scene: row && { ...row, first: 1 },
  };
}

export default stdioDefinition<Input>({
  layout,
  severalAnswers: true,
  solve: ({ n }) => [hasOrder(n) ? evensThenOdds(n) : NONE],
  // It tries the order of `solve` first, so that the two print the same if that is right.
  solveSlowly: ({ n }) =>
    n <= 6
      ? [permutations(evensThenOdds(n)).find((order) => clashIn(order) < 0) ?? NONE]
      : undefined,
  check,
  conclude,
  showsMethod: true,
});
