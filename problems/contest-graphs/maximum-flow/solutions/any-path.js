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

// Sends up to limit along the first path that it finds, however little that carries.
function send(from, limit, seen) {
  if (from === n) return limit;
  seen.add(from);
  for (const to of neighbours[from]) {
    if (room[from][to] === 0 || seen.has(to)) continue;
    const amount = send(to, Math.min(limit, room[from][to]), seen);
    if (amount === 0) continue;
    room[from][to] -= amount;
    room[to][from] += amount;
    return amount;
  }
  return 0;
}

let total = 0;
let amount;
while ((amount = send(1, Infinity, new Set())) > 0) total += amount;
console.log(total);
