import {
  between,
  type Conclusion,
  int,
  layoutOf,
  numeral,
  rowScene,
  stdioDefinition,
  times,
} from '../../kit/index.ts';
import { longNumeral } from '../../kit/long-numbers.ts';
import { MODULUS, multiplyMod, powerMod } from '../../kit/residues.ts';

export interface Input {
  queries: { a: number; b: number }[];
}

export const MOST = 100_000;
export const LARGEST = 1_000_000;

/** Up to so many people, a binomial is worked out whole: to check the remainder, and to show in a proof. */
const WHOLE = { checked: 400, shown: 70 };

export const layout = layoutOf(
  'n / queries: n × (a b)',
  { n: int(1, MOST), a: int(0, LARGEST), b: between(0, 'a') },
  { answers: { each: 'queries', noun: 'query' } },
);

/** It is extended as far as has been asked for. */
const factorials = [1];

function factorial(n: number): number {
  while (factorials.length <= n)
    factorials.push(multiplyMod(factorials.at(-1)!, factorials.length));
  return factorials[n];
}

const denominator = (a: number, b: number): number => multiplyMod(factorial(b), factorial(a - b));

const choose = (a: number, b: number): number =>
  multiplyMod(factorial(a), powerMod(denominator(a, b), MODULUS - 2));

const chooseWhole = (a: number, b: number): bigint =>
  b === 0 ? 1n : (chooseWhole(a - 1, b - 1) * BigInt(a)) / BigInt(b);

function conclude({ queries }: Input): Conclusion {
  const { a, b } = queries.at(-1)!;
  const asked = `Query ${numeral(queries.length)} picks ${numeral(b)} out of ${numeral(a)}`;
  const answer = numeral(choose(a, b));
  if (b === 0 || b === a)
    return { text: `${asked}. There is one way to pick ${b === 0 ? 'nobody' : 'everybody'}.` };
  if (a > WHOLE.shown)
    return {
      text: `${asked}. Modulo 10⁹ + 7, the top of the fraction leaves ${numeral(factorial(a))} and the bottom ${numeral(denominator(a, b))}. The one remainder that, times the bottom, leaves the top is ${answer}.`,
    };
  const whole = chooseWhole(a, b);
  const [within, without] = [b - 1, b].map((others) => longNumeral(chooseWhole(a - 1, others)));
  const row = times(a + 1, (picked) => choose(a, picked));
  return {
    text: `${asked}. Of the juries, those with the first person and those without make ${within} + ${without} = ${longNumeral(whole)}${whole < MODULUS ? '' : `, which leaves ${answer} modulo 10⁹ + 7`}.`,
    beside: { [`the answers for a = ${a}, by b`]: rowScene(row, { marked: [b] }) },
  };
}

export default stdioDefinition<Input>({
  layout,
  // A power for each query, or for each of the two divisors, costs several times the reference solution.
  gasLimits: { js: 3e10, py: 3e10 },
  solve: ({ queries }) => queries.map(({ a, b }) => choose(a, b)),
  solveSlowly: ({ queries }) =>
    queries.length <= 1000 && queries.every(({ a }) => a <= WHOLE.checked)
      ? queries.map(({ a, b }) => chooseWhole(a, b) % BigInt(MODULUS))
      : undefined,
  conclude,
  showsMethod: true,
});
