const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const limit = next();

// The weight of each set of crates. Each crate doubles the list.
let loads = [0];
for (const weight of Array.from({ length: n }, next)) {
  loads = loads.concat(loads.map((load) => load + weight));
}

const fewest = [0];
for (let set = 1; set < 1 << n; set++) {
  let least = n;
  // This steps through the subsets of the set.
  for (let trip = set; trip > 0; trip = (trip - 1) & set) {
    if (loads[trip] <= limit) least = Math.min(least, fewest[set ^ trip] + 1);
  }
  fewest.push(least);
}
console.log(fewest.at(-1));
