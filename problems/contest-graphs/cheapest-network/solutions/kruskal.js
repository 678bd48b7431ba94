const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const cables = Array.from({ length: m }, () => ({ a: next(), b: next(), price: next() }));
cables.sort((x, y) => x.price - y.price);

// Disjoint sets: huts with the same root are connected already.
const parent = Array.from({ length: n + 1 }, (_, hut) => hut);

function find(hut) {
  while (parent[hut] !== hut) {
    // Skipping every other hut halves the path for the next climb.
    parent[hut] = parent[parent[hut]];
    hut = parent[hut];
  }
  return hut;
}

let total = 0;
let laid = 0;
for (const { a, b, price } of cables) {
  const rootA = find(a);
  const rootB = find(b);
  if (rootA === rootB) continue;
  parent[rootA] = rootB;
  total += price;
  laid++;
}
console.log(laid === n - 1 ? total : 'IMPOSSIBLE');
