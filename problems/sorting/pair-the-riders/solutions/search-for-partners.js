const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const x = next();
const waiting = Array.from({ length: n }, next);
waiting.sort((a, b) => a - b);

let chairs = 0;
while (waiting.length > 0) {
  const room = x - waiting.pop();
  // The search for the heaviest partner may pass everyone who is waiting.
  let partner = waiting.length - 1;
  while (partner >= 0 && waiting[partner] > room) partner--;
  if (partner >= 0) waiting.splice(partner, 1);
  chairs++;
}
console.log(chairs);
