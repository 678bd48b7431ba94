const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();

// best[a][b] is the most gained from a to b, by way of the ports that have had their turn.
const best = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(-Infinity));
for (let port = 1; port <= n; port++) best[port][port] = 0;
for (let i = 0; i < m; i++) {
  const a = next();
  const b = next();
  best[a][b] = Math.max(best[a][b], next());
}

for (let via = 1; via <= n; via++) {
  for (let a = 1; a <= n; a++) {
    for (let b = 1; b <= n; b++) {
      const gain = best[a][via] + best[via][b];
      if (gain > best[a][b]) best[a][b] = gain;
    }
  }
}

const isEndless = best.some(
  (row, port) => row[port] > 0 && best[1][port] > -Infinity && row[n] > -Infinity,
);
console.log(isEndless ? -1 : best[1][n]);
