const [s, , ...words] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const MODULUS = 1_000_000_007;
const A = 'a'.charCodeAt(0);

// The trie is a table with a row for each node. The root is node 0, so 0 also means no child.
const mostNodes = words.join('').length + 1;
const child = new Int32Array(26 * mostNodes);
const isWord = new Uint8Array(mostNodes);
let nodes = 1;
for (const word of words) {
  let node = 0;
  for (let i = 0; i < word.length; i++) {
    const edge = 26 * node + word.charCodeAt(i) - A;
    if (!child[edge]) child[edge] = nodes++;
    node = child[edge];
  }
  isWord[node] = 1;
}

// ways[i] is the number of readings of the first i letters.
const ways = new Array(s.length + 1).fill(0);
ways[0] = 1;
for (let start = 0; start < s.length; start++) {
  let node = 0;
  for (let i = start; i < s.length; i++) {
    node = child[26 * node + s.charCodeAt(i) - A];
    if (!node) break;
    if (isWord[node]) ways[i + 1] = (ways[i + 1] + ways[start]) % MODULUS;
  }
}
console.log(ways[s.length]);
