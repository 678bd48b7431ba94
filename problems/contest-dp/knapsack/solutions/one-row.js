const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

function bestValue(capacity, weights, values) {
  // best[room] is the most that the items so far are worth within that weight.
  const best = Array(capacity + 1).fill(0);
  for (const [i, weight] of weights.entries()) {
    const value = values[i];
    // Downwards, so that best[room - weight] does not hold this item yet.
    for (let room = capacity; room >= weight; room--) {
      const taken = best[room - weight] + value;
      if (taken > best[room]) best[room] = taken;
    }
  }
  return best[capacity];
}

const n = next();
const capacity = next();
const weights = Array.from({ length: n }, next);
const values = Array.from({ length: n }, next);
console.log(bestValue(capacity, weights, values));
