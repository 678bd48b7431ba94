const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

// Times reach 1e18, and a number is exact only up to about 9e15.
const n = next();
const t = BigInt(next());
const k = Array.from({ length: n }, () => BigInt(next()));

function isEnough(time) {
  let made = 0n;
  for (const seconds of k) {
    made += time / seconds;
    if (made >= t) return true;
  }
  return false;
}

// Any one machine could fill the order alone.
let low = 1n;
let high = t * k[0];
while (low < high) {
  const middle = (low + high) / 2n;
  if (isEnough(middle)) high = middle;
  else low = middle + 1n;
}
console.log(String(low));
