const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
const x = Array.from({ length: n }, next);

const answers = [];
for (let i = 0; i < q; i++) {
  const kind = next();
  const a = next();
  const b = next();
  if (kind === 1) {
    x[a - 1] = b;
  } else {
    // An update is one step, but a minimum takes up to n.
    let least = Infinity;
    for (let position = a; position <= b; position++) least = Math.min(least, x[position - 1]);
    answers.push(least);
  }
}
console.log(answers.join('\n'));
