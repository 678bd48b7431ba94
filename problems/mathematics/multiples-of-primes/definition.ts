import {
  between,
  chunks,
  type Conclusion,
  int,
  layoutOf,
  stdioDefinition,
  tableScene,
  times,
  where,
} from '../../kit/index.ts';
import { longNumeral } from '../../kit/long-numbers.ts';
import { isPrime } from './primes.ts';

export interface Input {
  n: bigint;
  a: bigint[];
}

export const MOST = 20;

/** Up to so many years are tested one by one: to check the formula, and to draw in a proof. */
const YEARS = { checked: 5000n, drawn: 100n };

export const layout = layoutOf('n k / a[k]', {
  n: int(2, 1e18),
  k: int(1, MOST),
  a: where(between(2, 'n'), { distinct: true }),
});

/** For sets of one prime, of two and so on: how many multiples they have between them. */
function multiplesBySize({ n, a }: Input): bigint[] {
  const totals: bigint[] = [];
  function extend(product: bigint, size: number, from: number): void {
    for (let at = from; at < a.length; at++) {
      const larger = product * a[at];
      if (larger > n) continue;
      totals[size] = (totals[size] ?? 0n) + n / larger;
      extend(larger, size + 1, at + 1);
    }
  }
  extend(1n, 0, 0);
  return totals;
}

const alternatingSum = (terms: bigint[]): bigint => terms.reduceRight((rest, term) => term - rest);

/** Year 1 is at index 0. */
const indicesOfMultiples = ({ n, a }: Input): number[] =>
  times(Number(n), (at) => at).filter((at) => a.some((prime) => (at + 1) % Number(prime) === 0));

function explain(input: Input): string {
  const { n, a } = input;
  const terms = multiplesBySize(input);
  const [first, answer] = [terms[0], alternatingSum(terms)].map(longNumeral);
  if (a.length === 1)
    return `The multiples of ${longNumeral(a[0])} number ${longNumeral(n)} ÷ ${longNumeral(a[0])}, rounded down, which is ${answer}.`;
  const lead = `Taken one by one, the primes have ${first} multiples up to ${longNumeral(n)}`;
  if (terms.length === 1) return `${lead}, and no two of them share one.`;
  const later = terms
    .slice(1)
    .map((term, at) => `${at % 2 === 0 ? '−' : '+'} ${longNumeral(term)}`);
  const shared = terms.length === 2 ? 'pairs' : 'pairs, then threes and so on,';
  return `${lead}. Correcting for those that ${shared} share gives ${first} ${later.join(' ')} = ${answer}.`;
}

function conclude(input: Input): Conclusion {
  const text = explain(input);
  if (input.n > YEARS.drawn) return { text };
  const years = times(Number(input.n), (at) => at + 1);
  const marked = indicesOfMultiples(input);
  return { text, beside: { 'the years': tableScene(chunks(years, 10), { marked }) } };
}

export default stdioDefinition<Input>({
  layout,
  rules: [{ text: 'Each value in `a` is prime.', holds: ({ a }) => a.every(isPrime) }],
  solve: (input) => [alternatingSum(multiplesBySize(input))],
  solveSlowly: (input) =>
    input.n <= YEARS.checked ? [indicesOfMultiples(input).length] : undefined,
  conclude,
  showsMethod: true,
});
