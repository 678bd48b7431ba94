const s = require('fs').readFileSync(0, 'utf8').trim();

let start = 0;
let length = 0;
// A centre is on a letter if its number is even, and between two if it is odd.
for (let centre = 0; centre < 2 * s.length - 1; centre++) {
  let left = Math.floor(centre / 2);
  let right = centre - left;
  // Up to n / 2 steps, for every centre.
  while (left >= 0 && s[left] === s[right]) {
    left--;
    right++;
  }
  if (right - left - 1 > length) [start, length] = [left + 1, right - left - 1];
}
console.log(s.slice(start, start + length));
