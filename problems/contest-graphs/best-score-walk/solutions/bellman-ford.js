const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const trips = Array.from({ length: m }, () => ({ from: next(), to: next(), gain: next() }));

// Search backwards from n, and keep only the trips after which it can still be reached.
const sources = Array.from({ length: n + 1 }, () => []);
for (const { from, to } of trips) sources[to].push(from);
const leadsToEnd = new Set([n]);
for (const port of leadsToEnd) for (const from of sources[port]) leadsToEnd.add(from);
const useful = trips.filter(({ to }) => leadsToEnd.has(to));

const best = sources.map(() => -Infinity);
best[1] = 0;
let improved = true;
for (let pass = 0; pass < n && improved; pass++) {
  improved = false;
  for (const { from, to, gain } of useful) {
    if (best[from] + gain > best[to]) {
      best[to] = best[from] + gain;
      improved = true;
    }
  }
}
// A journey with no cycle has under n trips, so only a cycle that gains can improve pass n.
console.log(improved ? -1 : best[n]);
