const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const roads = Array.from({ length: m }, () => ({ from: next(), to: next(), minutes: next() }));

const best = new Array(n + 1).fill(Infinity);
best[1] = 0;
// A pass may carry the quickest routes only one road further, so there can be n of them.
let improved = true;
while (improved) {
  improved = false;
  for (const { from, to, minutes } of roads) {
    if (best[from] + minutes < best[to]) {
      best[to] = best[from] + minutes;
      improved = true;
    }
  }
}
console.log(best.slice(1).join(' '));
