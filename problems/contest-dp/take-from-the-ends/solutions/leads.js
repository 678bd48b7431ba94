const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const cards = Array.from({ length: n }, next);

// lead[left] is how far ahead the player to move ends, on `length` cards from `left` on.
const lead = [...cards];
for (let length = 2; length <= n; length++) {
  for (let left = 0; left + length <= n; left++) {
    const right = left + length - 1;
    lead[left] = Math.max(cards[left] - lead[left + 1], cards[right] - lead[left]);
  }
}

// The scores add up to the total, and differ by the lead.
const total = cards.reduce((sum, card) => sum + card);
console.log((total + lead[0]) / 2);
