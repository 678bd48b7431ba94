const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

// A position wins if some move leaves one that loses.
function wins(heaps) {
  for (let i = 0; i < heaps.length; i++) {
    for (let left = 0; left < heaps[i]; left++) {
      if (!wins(heaps.with(i, left))) return true;
    }
  }
  return false;
}

const t = next();
for (let game = 0; game < t; game++) {
  const heaps = Array.from({ length: next() }, next);
  console.log(wins(heaps) ? 'first' : 'second');
}
