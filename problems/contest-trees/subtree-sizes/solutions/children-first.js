const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const children = Array.from({ length: n + 1 }, () => []);
for (let folder = 2; folder <= n; folder++) children[next()].push(folder);

// Each folder comes after its parent here, so the reverse has children first.
const order = [1];
for (const folder of order) for (const child of children[folder]) order.push(child);

const inside = children.map(() => 0);
for (const folder of order.reverse()) {
  for (const child of children[folder]) inside[folder] += inside[child] + 1;
}
console.log(inside.slice(1).join(' '));
