const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();

// Each node has the most free seats of any ferry below it. Spare leaves have none.
let leaves = 1;
while (leaves < n) leaves *= 2;
const most = new Int32Array(2 * leaves);

function renew(node) {
  most[node] = Math.max(most[2 * node], most[2 * node + 1]);
}

for (let i = 0; i < n; i++) most[leaves + i] = next();
for (let node = leaves - 1; node > 0; node--) renew(node);

function book(size) {
  if (most[1] < size) return 0;
  // Go left whenever there is room on the left.
  let leaf = 1;
  while (leaf < leaves) leaf = most[2 * leaf] >= size ? 2 * leaf : 2 * leaf + 1;
  most[leaf] -= size;
  for (let node = leaf >> 1; node > 0; node >>= 1) renew(node);
  return leaf - leaves + 1;
}

const answers = [];
for (let i = 0; i < m; i++) answers.push(book(next()));
console.log(answers.join('\n'));
