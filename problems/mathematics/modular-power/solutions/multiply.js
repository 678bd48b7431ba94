const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const MODULUS = 1_000_000_007n;

const n = next();
for (let i = 0; i < n; i++) {
  const base = BigInt(next());
  const exponent = next();
  let result = 1n;
  for (let step = 0; step < exponent; step++) result = (result * base) % MODULUS;
  console.log(String(result));
}
