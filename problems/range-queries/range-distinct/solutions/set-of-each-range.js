const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
const x = Array.from({ length: n }, next);

const answers = [];
for (let i = 0; i < q; i++) {
  const a = next();
  const b = next();
  // Up to n insertions, for every query.
  answers.push(new Set(x.slice(a - 1, b)).size);
}
console.log(answers.join('\n'));
