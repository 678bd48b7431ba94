const n = Number(require('fs').readFileSync(0, 'utf8'));

const order = [];
const isUsed = new Array(n + 1).fill(false);

// Says whether the order so far can be completed, and completes it if so.
function complete() {
  if (order.length === n) return true;
  // Up to n numbers, for every spot.
  for (let value = 1; value <= n; value++) {
    if (isUsed[value] || (order.length > 0 && Math.abs(value - order.at(-1)) === 1)) continue;
    isUsed[value] = true;
    order.push(value);
    if (complete()) return true;
    order.pop();
    isUsed[value] = false;
  }
  return false;
}

console.log(complete() ? order.join(' ') : 'NO SOLUTION');
