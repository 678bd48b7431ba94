/** No composite number below 3.8·10¹⁸ passes the Miller–Rabin test to all of these bases. */
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n];

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent === 0n) return 1n;
  const half = power(base, exponent / 2n, modulus);
  return (half * half * (exponent % 2n === 1n ? base : 1n)) % modulus;
}

/** Modulo a prime, the power `n - 1` is 1, and the only square roots of 1 are 1 and -1. */
function passes(n: bigint, base: bigint): boolean {
  let odd = n - 1n;
  while (odd % 2n === 0n) odd /= 2n;
  let value = power(base, odd, n);
  if (value === 1n) return true;
  for (let exponent = odd; exponent < n - 1n; exponent *= 2n) {
    if (value === n - 1n) return true;
    value = (value * value) % n;
  }
  return false;
}

export function isPrime(n: bigint): boolean {
  if (n < 2n || BASES.some((base) => n % base === 0n)) return BASES.includes(n);
  return BASES.every((base) => passes(n, base));
}

/** The greatest primes that are at most `most`, downwards. There must be so many. */
export function primesDownFrom(most: bigint, count: number): bigint[] {
  const primes = [];
  for (let n = most; primes.length < count; n--) if (isPrime(n)) primes.push(n);
  return primes;
}
