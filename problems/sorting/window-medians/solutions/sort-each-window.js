const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const k = next();
const x = Array.from({ length: n }, next);

const medians = [];
for (let first = 0; first + k <= n; first++) {
  // All but one of these values were sorted a moment ago.
  const window = x.slice(first, first + k);
  window.sort((a, b) => a - b);
  medians.push(window[(window.length - 1) >> 1]);
}
console.log(medians.join(' '));
