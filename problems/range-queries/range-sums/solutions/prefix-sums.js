const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();

// prefix[i] is the sum of the first i values. The largest, 2e14, is exact in a number.
const prefix = [0];
for (let i = 0; i < n; i++) prefix.push(prefix[i] + next());

const answers = [];
for (let i = 0; i < q; i++) {
  const a = next();
  const b = next();
  answers.push(prefix[b] - prefix[a - 1]);
}
console.log(answers.join('\n'));
