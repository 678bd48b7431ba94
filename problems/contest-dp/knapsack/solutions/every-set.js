const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const capacity = next();
const weights = Array.from({ length: n }, next);
const values = Array.from({ length: n }, next);

// The most that the items from i on are worth within this room.
function best(i, room) {
  if (i === n) return 0;
  const without = best(i + 1, room);
  if (weights[i] > room) return without;
  return Math.max(without, values[i] + best(i + 1, room - weights[i]));
}

console.log(best(0, capacity));
