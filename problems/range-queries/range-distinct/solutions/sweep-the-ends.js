const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
const x = Array.from({ length: n }, next);

// Sorting is stable, so each copy of a value follows the one before it. No hash table is needed.
const order = [...x.keys()].sort((i, j) => x[i] - x[j]);
const previous = new Int32Array(n + 1);
for (let i = 1; i < n; i++) {
  if (x[order[i]] === x[order[i - 1]]) previous[order[i] + 1] = order[i - 1] + 1;
}

const endingAt = Array.from({ length: n + 1 }, () => []);
for (let id = 0; id < q; id++) {
  const a = next();
  endingAt[next()].push({ a, id });
}

// A Fenwick tree, with a 1 at the latest copy of each value so far.
const tree = new Int32Array(n + 1);

function add(position, amount) {
  for (let i = position; i <= n; i += i & -i) tree[i] += amount;
}

function prefixSum(count) {
  let sum = 0;
  for (let i = count; i > 0; i -= i & -i) sum += tree[i];
  return sum;
}

const answers = new Array(q).fill(0);
for (let b = 1; b <= n; b++) {
  if (previous[b] > 0) add(previous[b], -1);
  add(b, 1);
  for (const { a, id } of endingAt[b]) answers[id] = prefixSum(b) - prefixSum(a - 1);
}
console.log(answers.join('\n'));
