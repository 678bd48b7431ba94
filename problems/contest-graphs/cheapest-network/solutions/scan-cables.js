const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const cables = Array.from({ length: m }, () => ({ a: next(), b: next(), price: next() }));

function cheapestNetwork() {
  const isConnected = new Array(n + 1).fill(false);
  isConnected[1] = true;
  let total = 0;
  for (let laid = 0; laid < n - 1; laid++) {
    // All m cables are looked at, for every hut.
    let best = null;
    for (const cable of cables) {
      const leaves = isConnected[cable.a] !== isConnected[cable.b];
      if (leaves && (best === null || cable.price < best.price)) best = cable;
    }
    if (best === null) return 'IMPOSSIBLE';
    isConnected[best.a] = isConnected[best.b] = true;
    total += best.price;
  }
  return total;
}
console.log(cheapestNetwork());
