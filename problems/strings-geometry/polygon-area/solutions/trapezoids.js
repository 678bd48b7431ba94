const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => BigInt(tokens[at++]);

const corners = Array.from({ length: Number(next()) }, () => ({ x: next(), y: next() }));

let total = 0n;
let from = corners.at(-1);
for (const to of corners) {
  // Twice the strip between this edge and the x axis, with a sign.
  total += (from.x - to.x) * (from.y + to.y);
  from = to;
}
console.log(String(total < 0n ? -total : total));
