const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
const weight = [0, ...Array.from({ length: n }, next)];
const neighbours = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i < n; i++) {
  const a = next();
  const b = next();
  neighbours[a].push(b);
  neighbours[b].push(a);
}

// Taking each piece's parent out of its list leaves its children.
const order = [1];
for (const piece of order) {
  for (const child of neighbours[piece]) {
    neighbours[child] = neighbours[child].filter((other) => other !== piece);
    order.push(child);
  }
}

// Up to n pieces, for every query.
function loadAt(top) {
  const below = [top];
  let total = 0;
  for (const piece of below) {
    total += weight[piece];
    for (const child of neighbours[piece]) below.push(child);
  }
  return total;
}

const answers = [];
for (let i = 0; i < q; i++) {
  const kind = next();
  const piece = next();
  if (kind === 1) weight[piece] = next();
  else answers.push(loadAt(piece));
}
console.log(answers.join('\n'));
