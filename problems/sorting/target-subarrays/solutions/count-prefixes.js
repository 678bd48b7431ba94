const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const x = next();

const prefixes = [0];
for (let i = 0; i < n; i++) prefixes.push(prefixes[i] + next());

// A sum's first place in sorted order stands in for it. Unlike a hash, that has no bad case.
const sorted = Float64Array.from(prefixes).sort();

function placeOf(sum) {
  let low = 0;
  let high = n;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < sum) low = middle + 1;
    else high = middle;
  }
  return low;
}

const seen = prefixes.map(() => 0);
let count = 0;
for (const prefix of prefixes) {
  // Each earlier prefix that is x less starts a subarray that ends here.
  const place = placeOf(prefix - x);
  if (sorted[place] === prefix - x) count += seen[place];
  seen[placeOf(prefix)]++;
}
console.log(count);
