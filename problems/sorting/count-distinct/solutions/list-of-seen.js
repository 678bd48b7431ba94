const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();

const seen = [];
for (let i = 0; i < n; i++) {
  const value = next();
  // This reads the whole list for every new value.
  if (!seen.includes(value)) seen.push(value);
}
console.log(seen.length);
