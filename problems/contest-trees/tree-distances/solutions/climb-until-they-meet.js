const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();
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

const answers = [];
for (let i = 0; i < q; i++) {
  let u = next();
  let v = next();
  // A step for each track of the route, which may have n - 1 of them.
  let steps = 0;
  for (; u !== v; steps++) {
    if (depth[u] > depth[v]) u = parent[u];
    else v = parent[v];
  }
  answers.push(steps);
}
console.log(answers.join('\n'));
