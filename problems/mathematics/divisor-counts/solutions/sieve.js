const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const sizes = Array.from({ length: next() }, next);
const largest = sizes.reduce((a, b) => Math.max(a, b));

// Each number is a divisor of each of its multiples.
const counts = new Int32Array(largest + 1);
for (let divisor = 1; divisor <= largest; divisor++) {
  for (let multiple = divisor; multiple <= largest; multiple += divisor) counts[multiple]++;
}
console.log(sizes.map((size) => counts[size]).join('\n'));
