const s = require('fs').readFileSync(0, 'utf8').trim();

// With a # in every gap, each palindrome has a middle, and its radius is its length in s.
const t = `#${s.split('').join('#')}#`;
const radius = new Int32Array(t.length);

let centre = 0; // Of the palindrome that reaches furthest right.
let best = 0;
for (let i = 0; i < t.length; i++) {
  const right = centre + radius[centre];
  let r = i < right ? Math.min(radius[2 * centre - i], right - i) : 0;
  while (r < i && t[i - r - 1] === t[i + r + 1]) r++;
  radius[i] = r;
  if (i + r > right) centre = i;
  if (r > radius[best]) best = i;
}

const start = (best - radius[best]) / 2;
console.log(s.slice(start, start + radius[best]));
