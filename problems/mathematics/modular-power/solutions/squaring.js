const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

// A product of two remainders passes 2^53, so they are BigInts.
const MODULUS = 1_000_000_007n;

function power(base, exponent) {
  let result = 1n;
  for (; exponent > 0; exponent >>= 1) {
    if (exponent & 1) result = (result * base) % MODULUS;
    base = (base * base) % MODULUS;
  }
  return result;
}

const n = next();
const answers = [];
for (let i = 0; i < n; i++) answers.push(power(BigInt(next()), next()));
console.log(answers.join('\n'));
