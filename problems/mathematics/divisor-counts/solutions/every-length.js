const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

for (const size of Array.from({ length: next() }, next)) {
  let count = 0;
  for (let length = 1; length <= size; length++) {
    if (size % length === 0) count++;
  }
  console.log(count);
}
