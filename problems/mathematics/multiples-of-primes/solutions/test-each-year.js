const [n, , ...primes] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(BigInt);

let count = 0;
for (let year = 1n; year <= n; year++) {
  if (primes.some((prime) => year % prime === 0n)) count++;
}
console.log(count);
