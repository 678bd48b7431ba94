const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const parent = [0, 0, ...Array.from({ length: n - 1 }, next)];

const inside = parent.map(() => 0);
for (let folder = 2; folder <= n; folder++) {
  // Up to n steps, for every folder.
  for (let outer = parent[folder]; outer !== 0; outer = parent[outer]) inside[outer]++;
}
console.log(inside.slice(1).join(' '));
