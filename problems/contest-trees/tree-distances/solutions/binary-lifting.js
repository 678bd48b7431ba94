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

// up[j][node] is 2 ** j levels above the node, or 0 if the root is nearer than that.
const up = [parent];
while (2 ** up.length < n) {
  const half = up.at(-1);
  up.push(half.map((middle) => half[middle]));
}

function commonAncestor(u, v) {
  if (depth[u] < depth[v]) [u, v] = [v, u];
  const gap = depth[u] - depth[v];
  for (let j = 0; j < up.length; j++) if ((gap >> j) & 1) u = up[j][u];
  if (u === v) return u;
  // Make every jump that keeps them apart. They end just below where they meet.
  for (let j = up.length - 1; j >= 0; j--) {
    if (up[j][u] === up[j][v]) continue;
    u = up[j][u];
    v = up[j][v];
  }
  return parent[u];
}

const answers = [];
for (let i = 0; i < q; i++) {
  const u = next();
  const v = next();
  answers.push(depth[u] + depth[v] - 2 * depth[commonAncestor(u, v)]);
}
console.log(answers.join('\n'));
