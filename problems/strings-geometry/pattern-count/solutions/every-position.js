const [text, pattern] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);

let count = 0;
for (let start = 0; start + pattern.length <= text.length; start++) {
  // Up to m comparisons, at every position.
  let matched = 0;
  while (matched < pattern.length && text[start + matched] === pattern[matched]) matched++;
  if (matched === pattern.length) count++;
}
console.log(count);
