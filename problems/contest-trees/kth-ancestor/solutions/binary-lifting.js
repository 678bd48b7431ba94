const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const q = next();

// Manuscript 0 stands for "none". It is the parent of the original, and of itself.
const parent = new Array(n + 1).fill(0);
for (let copy = 2; copy <= n; copy++) parent[copy] = next();

// up[j][x] is 2 ** j steps back from x, which is two jumps of half that.
const up = [parent];
while (2 ** up.length <= n) {
  const half = up.at(-1);
  up.push(half.map((middle) => half[middle]));
}

const answers = [];
for (let i = 0; i < q; i++) {
  let x = next();
  const k = next();
  for (let j = 0; j < up.length; j++) if ((k >> j) & 1) x = up[j][x];
  answers.push(x === 0 ? -1 : x);
}
console.log(answers.join('\n'));
