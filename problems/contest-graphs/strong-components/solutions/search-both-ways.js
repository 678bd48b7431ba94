const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const leaving = Array.from({ length: n + 1 }, () => []);
const entering = leaving.map(() => []);
for (let i = 0; i < m; i++) {
  const a = next();
  const b = next();
  leaving[a].push(b);
  entering[b].push(a);
}

function reach(streets, start) {
  const found = new Set([start]);
  for (const square of found) for (const other of streets[square]) found.add(other);
  return found;
}

const label = leaving.map(() => 0);
let districts = 0;
for (let start = 1; start <= n; start++) {
  if (label[start]) continue;
  districts++;
  // Two searches of the whole town, for every district.
  const behind = reach(entering, start);
  for (const square of reach(leaving, start)) if (behind.has(square)) label[square] = districts;
}
console.log(districts);
console.log(label.slice(1).join(' '));
