const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();

// tree[i] is the sum of the i & -i values that end at position i.
const tree = new Array(n + 1).fill(0);
const x = new Array(n + 1).fill(0);

function set(position, value) {
  const change = value - x[position];
  x[position] = value;
  for (let i = position; i <= n; i += i & -i) tree[i] += change;
}

function prefixSum(count) {
  let sum = 0;
  for (let i = count; i > 0; i -= i & -i) sum += tree[i];
  return sum;
}

for (let position = 1; position <= n; position++) set(position, next());

const answers = [];
for (let i = 0; i < q; i++) {
  if (next() === 1) {
    set(next(), next());
  } else {
    const a = next();
    const b = next();
    answers.push(prefixSum(b) - prefixSum(a - 1));
  }
}
console.log(answers.join('\n'));
