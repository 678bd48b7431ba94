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

// A search of the whole valley, for every village.
function totalFor(host) {
  const distance = neighbours.map(() => null);
  distance[host] = 0;
  const order = [host];
  let total = 0;
  for (const village of order) {
    total += distance[village];
    for (const other of neighbours[village]) {
      if (distance[other] !== null) continue;
      distance[other] = distance[village] + 1;
      order.push(other);
    }
  }
  return total;
}
console.log(Array.from({ length: n }, (_, i) => totalFor(i + 1)).join(' '));
