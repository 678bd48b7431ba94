const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();

// Sums pass 2 ** 53, so they are BigInts. What a node owes its children fits a number.
const sums = new Array(4 * n).fill(0n);
// It owes them either an amount to add, or a value to take.
const owed = new Float64Array(4 * n);
const isAssignment = new Array(4 * n).fill(false);

function build(node, first, last) {
  if (first === last) {
    sums[node] = BigInt(next());
    return;
  }
  const middle = (first + last) >> 1;
  build(2 * node, first, middle);
  build(2 * node + 1, middle + 1, last);
  sums[node] = sums[2 * node] + sums[2 * node + 1];
}

function apply(node, length, assigns, x) {
  if (assigns) {
    // An assignment wipes out all that came before it.
    sums[node] = 0n;
    owed[node] = 0;
    isAssignment[node] = true;
  }
  sums[node] += BigInt(x) * BigInt(length);
  owed[node] += x;
}

function pushDown(node, first, middle, last) {
  if (owed[node] === 0) return;
  apply(2 * node, middle - first + 1, isAssignment[node], owed[node]);
  apply(2 * node + 1, last - middle, isAssignment[node], owed[node]);
  owed[node] = 0;
  isAssignment[node] = false;
}

function update(node, first, last, a, b, assigns, x) {
  if (a <= first && last <= b) {
    apply(node, last - first + 1, assigns, x);
    return;
  }
  const middle = (first + last) >> 1;
  pushDown(node, first, middle, last);
  if (a <= middle) update(2 * node, first, middle, a, b, assigns, x);
  if (b > middle) update(2 * node + 1, middle + 1, last, a, b, assigns, x);
  sums[node] = sums[2 * node] + sums[2 * node + 1];
}

function sumOf(node, first, last, a, b) {
  if (a <= first && last <= b) return sums[node];
  const middle = (first + last) >> 1;
  pushDown(node, first, middle, last);
  if (b <= middle) return sumOf(2 * node, first, middle, a, b);
  if (a > middle) return sumOf(2 * node + 1, middle + 1, last, a, b);
  return sumOf(2 * node, first, middle, a, b) + sumOf(2 * node + 1, middle + 1, last, a, b);
}

build(1, 1, n);
const answers = [];
for (let i = 0; i < q; i++) {
  const kind = next();
  const a = next();
  const b = next();
  if (kind === 3) answers.push(sumOf(1, 1, n, a, b));
  else update(1, 1, n, a, b, kind === 2, next());
}
console.log(answers.join('\n'));
