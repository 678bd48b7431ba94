const MODULUS = 1_000_000_007;
const n = Number(require('fs').readFileSync(0, 'utf8'));

// There is one way to a total of 0, which is not to throw.
const ways = [1];
for (let total = 1; total <= n; total++) {
  let count = 0;
  for (let face = 1; face <= 6 && face <= total; face++) count += ways[total - face];
  ways.push(count % MODULUS);
}
console.log(ways[n]);
