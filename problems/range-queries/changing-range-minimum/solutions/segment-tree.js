const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();

// Node 1 covers positions 1 to n. The halves of a node are 2 * node and 2 * node + 1.
const least = new Int32Array(4 * n);

function build(node, first, last) {
  if (first === last) {
    least[node] = next();
    return;
  }
  const middle = (first + last) >> 1;
  build(2 * node, first, middle);
  build(2 * node + 1, middle + 1, last);
  least[node] = Math.min(least[2 * node], least[2 * node + 1]);
}

function set(node, first, last, position, value) {
  if (first === last) {
    least[node] = value;
    return;
  }
  const middle = (first + last) >> 1;
  if (position <= middle) set(2 * node, first, middle, position, value);
  else set(2 * node + 1, middle + 1, last, position, value);
  least[node] = Math.min(least[2 * node], least[2 * node + 1]);
}

function leastIn(node, first, last, a, b) {
  if (b < first || last < a) return Infinity;
  if (a <= first && last <= b) return least[node];
  const middle = (first + last) >> 1;
  const left = leastIn(2 * node, first, middle, a, b);
  return Math.min(left, leastIn(2 * node + 1, middle + 1, last, a, b));
}

build(1, 1, n);
const answers = [];
for (let i = 0; i < q; i++) {
  if (next() === 1) set(1, 1, n, next(), next());
  else answers.push(leastIn(1, 1, n, next(), next()));
}
console.log(answers.join('\n'));
