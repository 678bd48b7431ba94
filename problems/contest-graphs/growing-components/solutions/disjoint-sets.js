const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();

// Each cluster is a tree. Its root is its own parent, and holds the cluster's size.
const parent = Array.from({ length: n + 1 }, (_, island) => island);
const size = parent.map(() => 1);

function find(island) {
  if (parent[island] !== island) parent[island] = find(parent[island]);
  return parent[island];
}

let clusters = n;
let largest = 1;
const answers = [];
for (let i = 0; i < m; i++) {
  let a = find(next());
  let b = find(next());
  if (a !== b) {
    // The smaller tree goes under the larger, so none grows deep.
    if (size[a] < size[b]) [a, b] = [b, a];
    parent[b] = a;
    size[a] += size[b];
    clusters--;
    largest = Math.max(largest, size[a]);
  }
  answers.push(`${clusters} ${largest}`);
}
console.log(answers.join('\n'));
