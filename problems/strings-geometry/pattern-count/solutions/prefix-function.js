const [text, pattern] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);

// No border can hold the #, so none is longer than the pattern.
const s = `${pattern}#${text}`;

// border[i] is the length of the longest border of the first i + 1 letters.
const border = [0];
let count = 0;
for (let i = 1; i < s.length; i++) {
  let k = border[i - 1];
  while (k > 0 && s[i] !== s[k]) k = border[k - 1];
  if (s[i] === s[k]) k++;
  border.push(k);
  if (k === pattern.length) count++;
}
console.log(count);
