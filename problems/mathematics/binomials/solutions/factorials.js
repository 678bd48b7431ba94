const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

// A product of two remainders passes 2^53, so they are BigInts.
const MODULUS = 1_000_000_007n;

function power(base, exponent) {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n) {
    if (exponent & 1n) result = (result * base) % MODULUS;
    base = (base * base) % MODULUS;
  }
  return result;
}

const queries = Array.from({ length: next() }, () => [next(), next()]);
const largest = queries.reduce((most, [a]) => Math.max(most, a), 0);

const factorials = [1n];
for (let i = 1; i <= largest; i++) factorials.push((factorials[i - 1] * BigInt(i)) % MODULUS);

// The inverse of the largest factorial is a power, and each one gives that of the one before.
const inverses = factorials.map(() => 0n);
inverses[largest] = power(factorials[largest], MODULUS - 2n);
for (let i = largest; i > 0; i--) inverses[i - 1] = (inverses[i] * BigInt(i)) % MODULUS;

const answers = queries.map(
  ([a, b]) => (((factorials[a] * inverses[b]) % MODULUS) * inverses[a - b]) % MODULUS,
);
console.log(answers.join('\n'));
