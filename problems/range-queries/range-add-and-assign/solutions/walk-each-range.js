const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
const t = Array.from({ length: n }, next);

const answers = [];
for (let i = 0; i < q; i++) {
  const kind = next();
  const a = next();
  const b = next();
  // Every kind of query takes up to n steps.
  if (kind === 1) {
    const x = next();
    for (let place = a - 1; place < b; place++) t[place] += x;
  } else if (kind === 2) {
    t.fill(next(), a - 1, b);
  } else {
    let total = 0n;
    for (let place = a - 1; place < b; place++) total += BigInt(t[place]);
    answers.push(total);
  }
}
console.log(answers.join('\n'));
