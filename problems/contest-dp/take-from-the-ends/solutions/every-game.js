const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const cards = Array.from({ length: n }, next);

// How far ahead the player to move ends, on the cards from `left` to `right`.
function lead(left, right) {
  if (left === right) return cards[left];
  return Math.max(cards[left] - lead(left + 1, right), cards[right] - lead(left, right - 1));
}

const total = cards.reduce((sum, card) => sum + card);
console.log((total + lead(0, n - 1)) / 2);
