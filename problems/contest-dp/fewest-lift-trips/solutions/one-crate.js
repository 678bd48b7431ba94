const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const limit = next();
const weights = Array.from({ length: n }, next);

// For each set of crates: the fewest trips, and then the least load of the last one.
const trips = Array(1 << n).fill(Infinity);
const loads = Array(1 << n).fill(0);
trips[0] = 1;
for (let set = 1; set < trips.length; set++) {
  for (let last = 0; last < n; last++) {
    if (!(set & (1 << last))) continue;
    const before = set ^ (1 << last);
    let count = trips[before];
    let load = loads[before] + weights[last];
    if (load > limit) {
      count++;
      load = weights[last];
    }
    if (count < trips[set] || (count === trips[set] && load < loads[set])) {
      trips[set] = count;
      loads[set] = load;
    }
  }
}
console.log(trips.at(-1));
