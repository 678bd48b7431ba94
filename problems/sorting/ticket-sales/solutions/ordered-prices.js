const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const h = Array.from({ length: n }, next);

// Place 0 stands for no ticket. Every customer can afford it, and it is never sold.
const prices = [-1, ...h.sort((a, b) => a - b)];

function lastWithin(offer) {
  let low = 0;
  let high = n;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (prices[middle] <= offer) low = middle;
    else high = middle - 1;
  }
  return low;
}

// An unsold ticket links to itself, and a sold one to an earlier place.
const link = prices.map((_, place) => place);

function lastUnsold(place) {
  while (link[place] !== place) {
    // Halving the path keeps long runs of sold tickets cheap.
    link[place] = link[link[place]];
    place = link[place];
  }
  return place;
}

const answers = [];
for (let i = 0; i < m; i++) {
  const place = lastUnsold(lastWithin(next()));
  answers.push(prices[place]);
  if (place > 0) link[place] = place - 1;
}
console.log(answers.join('\n'));
