const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const prices = Array.from({ length: n }, next);

const answers = [];
for (let i = 0; i < m; i++) {
  const offer = next();
  // Every customer looks at every ticket that is left.
  let best = -1;
  for (const price of prices) {
    if (price <= offer && price > best) best = price;
  }
  answers.push(best);
  if (best > 0) prices.splice(prices.indexOf(best), 1);
}
console.log(answers.join('\n'));
