// Modular power, for an exponent of 0 or more. It takes numbers or BigInts, and gives a BigInt.
function modpow(base, exponent, modulus) {
  const m = BigInt(modulus);
  let square = ((BigInt(base) % m) + m) % m;
  let result = 1n % m;
  for (let rest = BigInt(exponent); rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = (result * square) % m;
    square = (square * square) % m;
  }
  return result;
}
