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

// By junction: its distance from 1 over pipes with room, and how many neighbours have proved useless.
let level, tried;

function findLevels() {
  level = room.map(() => -1);
  level[1] = 0;
  const found = [1];
  for (const from of found) {
    for (const to of neighbours[from]) {
      if (room[from][to] === 0 || level[to] >= 0) continue;
      level[to] = level[from] + 1;
      found.push(to);
    }
  }
  return level[n] >= 0;
}

// Sends up to limit along one path that goes a level further with each step, and says how much.
function send(from, limit) {
  if (from === n) return limit;
  for (; tried[from] < neighbours[from].length; tried[from]++) {
    const to = neighbours[from][tried[from]];
    if (room[from][to] === 0 || level[to] !== level[from] + 1) continue;
    const amount = send(to, Math.min(limit, room[from][to]));
    if (amount === 0) continue;
    room[from][to] -= amount;
    room[to][from] += amount;
    return amount;
  }
  return 0;
}

let total = 0;
while (findLevels()) {
  tried = room.map(() => 0);
  for (let amount = send(1, Infinity); amount > 0; amount = send(1, Infinity)) total += amount;
}
console.log(total);
