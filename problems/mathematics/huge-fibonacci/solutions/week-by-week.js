const n = BigInt(require('fs').readFileSync(0, 'utf8'));
const MODULUS = 1_000_000_007;

let current = 0;
let following = 1;
for (let week = 0n; week < n; week++) {
  const sum = (current + following) % MODULUS;
  current = following;
  following = sum;
}
console.log(current);
