const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const x = Array.from({ length: n }, next);

// Sorting brings equal values together, so each new value starts a run.
x.sort((a, b) => a - b);
let runs = 1;
for (let i = 1; i < n; i++) {
  if (x[i] !== x[i - 1]) runs++;
}
console.log(runs);
