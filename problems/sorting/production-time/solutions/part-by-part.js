const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const t = next();
const k = Array.from({ length: n }, () => BigInt(next()));

// When each machine will finish its next part.
const due = [...k];
let time = 0n;
// There can be a billion parts.
for (let part = 0; part < t; part++) {
  let first = 0;
  for (let i = 1; i < n; i++) {
    if (due[i] < due[first]) first = i;
  }
  time = due[first];
  due[first] += k[first];
}
console.log(String(time));
