const [n, , ...primes] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(BigInt);
const k = primes.length;

let count = 0n;
for (let set = 1; set < 1 << k; set++) {
  // Dividing by each prime in turn gives n over their product, rounded down.
  let multiples = n;
  let isOdd = false;
  for (let i = 0; i < k; i++) {
    if (set & (1 << i)) {
      multiples /= primes[i];
      isOdd = !isOdd;
    }
  }
  count += isOdd ? multiples : -multiples;
}
console.log(String(count));
