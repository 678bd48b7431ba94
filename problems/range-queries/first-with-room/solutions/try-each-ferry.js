const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const free = Array.from({ length: n }, next);

const answers = [];
for (let i = 0; i < m; i++) {
  const size = next();
  // Every group may have to pass nearly every ferry.
  const ferry = free.findIndex((seats) => seats >= size);
  if (ferry >= 0) free[ferry] -= size;
  answers.push(ferry + 1);
}
console.log(answers.join('\n'));
