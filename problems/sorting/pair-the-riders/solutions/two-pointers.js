const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const x = next();
const p = Array.from({ length: n }, next);
p.sort((a, b) => a - b);

// The heaviest who is left takes a chair, and the lightest joins if there is room.
let chairs = 0;
let light = 0;
for (let heavy = n - 1; heavy >= light; heavy--) {
  if (p[light] + p[heavy] <= x) light++;
  chairs++;
}
console.log(chairs);
