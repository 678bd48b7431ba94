/** Words that a polynomial hash cannot tell apart. Their difference is a short vector of a lattice. */
import { indices, times } from '../../base/sequences.ts';

const dot = (a: bigint[], b: bigint[]): bigint => a.reduce((all, x, i) => all + x * b[i], 0n);

/** The LLL reduction in integers, as in Cohen's "A Course in Computational Algebraic Number Theory", 2.6.7. */
function reduced(basis: bigint[][]): bigint[][] {
  const b = [...basis];
  const d = [1n];
  const λ = b.map((): bigint[] => []);
  b.forEach((row, k) => {
    for (let j = 0; j <= k; j++) {
      let u = dot(row, b[j]);
      for (let i = 0; i < j; i++) u = (d[i + 1] * u - λ[k][i] * λ[j][i]) / d[i];
      if (j < k) λ[k][j] = u;
      else d[k + 1] = u;
    }
  });
  function shorten(k: number, l: number): void {
    const q = (2n * λ[k][l] + (λ[k][l] < 0 ? -d[l + 1] : d[l + 1])) / (2n * d[l + 1]);
    if (q === 0n) return;
    b[k] = b[k].map((x, i) => x - q * b[l][i]);
    λ[k][l] -= q * d[l + 1];
    for (let i = 0; i < l; i++) λ[k][i] -= q * λ[l][i];
  }
  for (let k = 1; k < b.length;) {
    shorten(k, k - 1);
    const μ = λ[k][k - 1];
    if (100n * (d[k + 1] * d[k - 1] + μ * μ) >= 99n * d[k] * d[k]) {
      for (let l = k - 2; l >= 0; l--) shorten(k, l);
      k++;
      continue;
    }
    [b[k], b[k - 1]] = [b[k - 1], b[k]];
    for (let j = 0; j < k - 1; j++) [λ[k][j], λ[k - 1][j]] = [λ[k - 1][j], λ[k][j]];
    const next = (d[k - 1] * d[k + 1] + μ * μ) / d[k];
    for (let i = k + 1; i < b.length; i++) {
      const t = λ[i][k];
      λ[i][k] = (d[k + 1] * λ[i][k - 1] - μ * t) / d[k];
      λ[i][k - 1] = (next * t + μ * λ[i][k]) / d[k + 1];
    }
    d[k] = next;
    k = Math.max(1, k - 1);
  }
  return b;
}

/** So heavy that no short vector keeps any of it. */
const WEIGHT = 1n << 12n;

/** Small integers, not all 0, whose sum with these weights is a multiple of `modulus`. Balanced ones add up to 0. */
function cancelling(weights: bigint[], modulus: bigint, isBalanced = false): number[] {
  const row = (unit: number, weight: bigint) => [
    ...weights.map((_, at) => BigInt(at === unit)),
    WEIGHT * weight,
    isBalanced && unit >= 0 ? WEIGHT : 0n,
  ];
  const rows = [row(-1, modulus), ...weights.map((weight, at) => row(at, weight % modulus))];
  const found = reduced(rows).find((short) => !short.at(-1) && !short.at(-2)) ?? [];
  return found.slice(0, -2).map(Number);
}

/** Two words whose codes differ by these steps. Each is in order, if the letters allow it. */
function wordsApart(steps: number[], letters: string): string[] {
  let floor = 0;
  const rising = steps.map((step, at) => {
    floor += Math.max(0, (steps[at - 1] ?? 0) - step);
    return floor;
  });
  const fits = (codes: number[]) =>
    codes.every((code, at) => Math.max(code, code + steps[at]) < letters.length);
  const codes = [rising, steps.map((step) => Math.max(0, -step))].find(fits);
  if (!codes?.length) return [];
  return [0, 1].map((side) => codes.map((code, at) => letters[code + side * steps[at]]).join(''));
}

const withCounts = (counts: number[], letters: string): string[] =>
  counts.some((count) => Math.abs(count) > 1000)
    ? []
    : [1, -1].map((sign) =>
        counts.map((count, at) => letters[at].repeat(Math.max(0, sign * count))).join(''),
      );

const reversed = (word: string): string => [...word].reverse().join('');

/**
 * Pairs of words with one hash, whichever end it starts from, and whether it runs over the letters or
 * over their counts; and a word with the hash of its reverse. `letters` have consecutive codes.
 */
export function collisions(base: bigint, modulus: bigint, letters: string, longest: number) {
  const length = Math.min(longest, 16);
  const powers = (count: number) => times(count, (at) => base ** BigInt(at) % modulus);
  const steps = cancelling(powers(length), modulus);
  const counts = cancelling(powers(Math.min(16, letters.length)), modulus, true);
  const pairs = [
    ...[steps, steps.toReversed()].map((each) => wordsApart(each, letters)),
    ...[counts, counts.toReversed()].map((each) => withCounts(each, letters)),
  ].filter(([a, b]) => a !== b);

  const whole = powers(2 * length);
  const mirrored = indices(length).map((at) => whole[at] - whole.at(-1 - at)!);
  const [front, back] = wordsApart(cancelling(mirrored, modulus), letters);
  return { pairs, falsePalindrome: front && front + reversed(back) };
}

/** This hash is no polynomial, but is known by its prime. Pairs for both its variants, in 32 bits, were found by trial. */
export const FNV = {
  prime: 16_777_619n,
  pairs: [
    ['dfjnorxy', 'ahklprsy'],
    ['ajkkouvy', 'bcdklnwy'],
  ],
};
