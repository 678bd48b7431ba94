const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
const weight = new Array(n + 1).fill(0);
for (let piece = 1; piece <= n; piece++) weight[piece] = next();
const neighbours = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i < n; i++) {
  const a = next();
  const b = next();
  neighbours[a].push(b);
  neighbours[b].push(a);
}

// In depth-first order, each piece is followed at once by all that hangs from it.
const parent = neighbours.map(() => 0);
const position = neighbours.map(() => 0);
const order = [];
const stack = [1];
while (stack.length > 0) {
  const piece = stack.pop();
  order.push(piece);
  position[piece] = order.length;
  for (const child of neighbours[piece]) {
    if (child === parent[piece]) continue;
    parent[child] = piece;
    stack.push(child);
  }
}
const size = neighbours.map(() => 1);
for (const piece of order.toReversed()) size[parent[piece]] += size[piece];

// A Fenwick tree of the weights, by position.
const sums = neighbours.map(() => 0);

function add(place, amount) {
  for (let i = place; i <= n; i += i & -i) sums[i] += amount;
}

function sumUpTo(place) {
  let total = 0;
  for (let i = place; i > 0; i -= i & -i) total += sums[i];
  return total;
}

for (const piece of order) add(position[piece], weight[piece]);

const answers = [];
for (let i = 0; i < q; i++) {
  const kind = next();
  const piece = next();
  if (kind === 1) {
    const x = next();
    add(position[piece], x - weight[piece]);
    weight[piece] = x;
  } else {
    const before = position[piece] - 1;
    answers.push(sumUpTo(before + size[piece]) - sumUpTo(before));
  }
}
console.log(answers.join('\n'));
