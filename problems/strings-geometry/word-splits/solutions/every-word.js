const [s, , ...words] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const MODULUS = 1_000_000_007;

// ways[i] is the number of readings of the first i letters.
const ways = new Array(s.length + 1).fill(0);
ways[0] = 1;
for (let start = 0; start < s.length; start++) {
  // All k words, at every position.
  for (const word of words) {
    if (!s.startsWith(word, start)) continue;
    const end = start + word.length;
    ways[end] = (ways[end] + ways[start]) % MODULUS;
  }
}
console.log(ways[s.length]);
