const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const x = next();
const a = Array.from({ length: n }, next);

let count = 0;
for (let first = 0; first < n; first++) {
  // A running sum makes each subarray one step, but there are n(n + 1) / 2 of them.
  let sum = 0;
  for (let last = first; last < n; last++) {
    sum += a[last];
    if (sum === x) count++;
  }
}
console.log(count);
