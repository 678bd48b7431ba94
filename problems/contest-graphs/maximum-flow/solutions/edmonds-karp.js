const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();

// room[a][b] is how much more can go from a to b, which includes taking back what went from b to a.
const room = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(0));
const neighbours = room.map(() => []);
for (let i = 0; i < m; i++) {
  const a = next();
  const b = next();
  room[a][b] += next();
  neighbours[a].push(b);
  neighbours[b].push(a);
}

// The steps of a shortest path with room from 1 to n, or null if there is none.
function shortestPath() {
  const cameFrom = new Map([[1, null]]);
  for (const from of cameFrom.keys()) {
    for (const to of neighbours[from]) {
      if (room[from][to] > 0 && !cameFrom.has(to)) cameFrom.set(to, from);
    }
  }
  if (!cameFrom.has(n)) return null;
  const steps = [];
  for (let to = n; to !== 1; to = cameFrom.get(to)) steps.push([cameFrom.get(to), to]);
  return steps;
}

let total = 0;
for (let steps = shortestPath(); steps; steps = shortestPath()) {
  const amount = Math.min(...steps.map(([from, to]) => room[from][to]));
  for (const [from, to] of steps) {
    room[from][to] -= amount;
    room[to][from] += amount;
  }
  total += amount;
}
console.log(total);
