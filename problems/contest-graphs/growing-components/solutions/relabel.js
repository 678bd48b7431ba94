const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();

const label = Array.from({ length: n + 1 }, (_, island) => island);
let clusters = n;
let largest = 1;
const answers = [];
for (let i = 0; i < m; i++) {
  const kept = label[next()];
  const dropped = label[next()];
  if (kept !== dropped) {
    // Every join looks at all n islands.
    let size = 0;
    for (let island = 1; island <= n; island++) {
      if (label[island] === dropped) label[island] = kept;
      if (label[island] === kept) size++;
    }
    clusters--;
    largest = Math.max(largest, size);
  }
  answers.push(`${clusters} ${largest}`);
}
console.log(answers.join('\n'));
