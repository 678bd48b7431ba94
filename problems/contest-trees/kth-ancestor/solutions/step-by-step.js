const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
const parent = [0, -1, ...Array.from({ length: n - 1 }, next)];

const answers = [];
for (let i = 0; i < q; i++) {
  let x = next();
  // Up to n steps, for every query.
  for (let k = next(); k > 0 && x !== -1; k--) x = parent[x];
  answers.push(x);
}
console.log(answers.join('\n'));
