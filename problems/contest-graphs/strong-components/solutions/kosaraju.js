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

// A depth-first search, on a stack of its own. It notes each square when all beyond it is done.
const seen = leaving.map(() => false);
const finished = [];
for (let start = 1; start <= n; start++) {
  if (seen[start]) continue;
  seen[start] = true;
  const path = [start];
  while (path.length > 0) {
    const to = leaving[path.at(-1)].pop();
    if (to === undefined) {
      finished.push(path.pop());
    } else if (!seen[to]) {
      seen[to] = true;
      path.push(to);
    }
  }
}

// The square that finished last is reached only from its own district, and from labelled ones.
const label = leaving.map(() => 0);
let districts = 0;
for (const start of finished.reverse()) {
  if (label[start]) continue;
  label[start] = ++districts;
  const found = [start];
  for (const square of found) {
    for (const from of entering[square]) {
      if (label[from]) continue;
      label[from] = districts;
      found.push(from);
    }
  }
}
console.log(districts);
console.log(label.slice(1).join(' '));
