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

// A breadth-first search meets the chambers in order of distance, so its last is a farthest.
function farthestFrom(start) {
  const distance = neighbours.map(() => null);
  distance[start] = 0;
  const order = [start];
  for (const chamber of order) {
    for (const other of neighbours[chamber]) {
      if (distance[other] !== null) continue;
      distance[other] = distance[chamber] + 1;
      order.push(other);
    }
  }
  const end = order.pop();
  return { end, length: distance[end] };
}

// Whatever the start, a farthest chamber is one end of a longest path.
const { end } = farthestFrom(1);
console.log(farthestFrom(end).length);
