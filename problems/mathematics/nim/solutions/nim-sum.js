const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const t = next();
const winners = [];
for (let game = 0; game < t; game++) {
  const n = next();
  // Heaps are below 2^30, so the 32 bits of ^ hold them.
  let xor = 0;
  for (let i = 0; i < n; i++) xor ^= next();
  winners.push(xor !== 0 ? 'first' : 'second');
}
console.log(winners.join('\n'));
