const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const neighbours = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i < n; i++) {
  const a = next();
  const b = next();
  neighbours[a].push(b);
  neighbours[b].push(a);
}

// Root the tree at 1. Each node comes after its parent in the order.
const parent = neighbours.map(() => 0);
const depth = neighbours.map(() => 0);
const order = [1];
for (const node of order) {
  for (const child of neighbours[node]) {
    if (child === parent[node]) continue;
    parent[child] = node;
    depth[child] = depth[node] + 1;
    order.push(child);
  }
}

const size = neighbours.map(() => 1);
for (const node of order.toReversed()) size[parent[node]] += size[node];

const total = neighbours.map(() => 0);
for (const node of order) total[1] += depth[node];
for (const node of order.slice(1)) {
  // Moving the fair here from the parent saves this subtree a path, and costs all the others one.
  total[node] = total[parent[node]] - size[node] + (n - size[node]);
}
console.log(total.slice(1).join(' '));
