import {
  type Conclusion,
  counted,
  int,
  layoutOf,
  listed,
  numeral,
  rowScene,
  stdioDefinition,
  sum,
  times,
} from '../../kit/index.ts';

export interface Input {
  bands: { x: number }[];
}

export const MOST = 100_000;
export const LARGEST = 1_000_000;

const MOST_LISTED = 16;

export const layout = layoutOf(
  'n / bands: n × (x)',
  { n: int(1, MOST), x: int(1, LARGEST) },
  { answers: { each: 'bands', noun: 'band' } },
);

function divisorsOf(x: number): number[] {
  const divisors = [];
  for (let d = 1; d <= x; d++) if (x % d === 0) divisors.push(d);
  return divisors;
}

/** A number that is not prime has one of these as a factor. */
const SMALL_PRIMES = times(Math.sqrt(LARGEST), (i) => i + 1).filter(
  (x) => divisorsOf(x).length === 2,
);

function factorsOf(x: number): { prime: number; exponent: number }[] {
  const factors = [];
  let rest = x;
  for (const prime of SMALL_PRIMES) {
    if (prime * prime > rest) break;
    let exponent = 0;
    for (; rest % prime === 0; rest /= prime) exponent++;
    if (exponent > 0) factors.push({ prime, exponent });
  }
  return rest > 1 ? [...factors, { prime: rest, exponent: 1 }] : factors;
}

export const divisorCount = (x: number): number =>
  factorsOf(x).reduce((count, { exponent }) => count * (exponent + 1), 1);

function conclude({ bands }: Input): Conclusion {
  const { x } = bands.at(-1)!;
  const divisors = divisorsOf(x);
  const lead = `Band ${numeral(bands.length)} has ${counted(x, 'player')}`;
  const beside = { [`the divisors of ${numeral(x)}`]: { ...rowScene(divisors), first: 1 } };
  if (x === 1) return { text: `${lead}, and the only divisor of 1 is 1.`, beside };
  if (divisors.length <= MOST_LISTED)
    return {
      text: `${lead}. The ${divisors.length} divisors of that are ${listed(divisors.map(String))}.`,
      beside,
    };
  const factors = factorsOf(x);
  const product = factors.flatMap(({ prime, exponent }) => times(exponent, () => prime));
  const choices = factors.map(({ exponent }) => exponent + 1);
  return {
    text: `${lead}, which is ${product.join(' × ')}. A divisor takes each prime from none to all of its times, so there are ${choices.length > 1 ? `${choices.join(' × ')} = ` : ''}${divisors.length}.`,
    beside,
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ bands }) => bands.map(({ x }) => divisorCount(x)),
  solveSlowly: ({ bands }) =>
    sum(bands.map(({ x }) => x)) <= 1e7 ? bands.map(({ x }) => divisorsOf(x).length) : undefined,
  conclude,
});
