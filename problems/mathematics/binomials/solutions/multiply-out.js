const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const MODULUS = 1_000_000_007n;

function power(base, exponent) {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n) {
    if (exponent & 1n) result = (result * base) % MODULUS;
    base = (base * base) % MODULUS;
  }
  return result;
}

const n = next();
for (let query = 0; query < n; query++) {
  const a = BigInt(next());
  const b = BigInt(next());
  let top = 1n;
  let bottom = 1n;
  for (let i = 0n; i < b; i++) {
    top = (top * (a - i)) % MODULUS;
    bottom = (bottom * (i + 1n)) % MODULUS;
  }
  console.log(String((top * power(bottom, MODULUS - 2n)) % MODULUS));
}
