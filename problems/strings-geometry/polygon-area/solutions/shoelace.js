const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
// The answer reaches 8e18, and a number is exact only up to about 9e15.
const next = () => BigInt(tokens[at++]);

const n = Number(next());
const corners = Array.from({ length: n }, () => ({ x: next(), y: next() }));

let total = 0n;
for (let i = 0; i < n; i++) {
  const a = corners[i];
  const b = corners[(i + 1) % n];
  // Twice the triangle between the origin and this edge, with a sign.
  total += a.x * b.y - b.x * a.y;
}
console.log(String(total < 0n ? -total : total));
