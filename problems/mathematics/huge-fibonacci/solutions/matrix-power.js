const text = require('fs').readFileSync(0, 'utf8');

// Both n and a product of two remainders pass 2^53, so all are BigInts.
const n = BigInt(text);
const MODULUS = 1_000_000_007n;

// It turns F(k), F(k + 1) into F(k + 1), F(k + 2).
const WEEK = [
  [0n, 1n],
  [1n, 1n],
];

const multiply = (a, b) =>
  a.map(([left, right]) =>
    [0, 1].map((column) => (left * b[0][column] + right * b[1][column]) % MODULUS),
  );

function power(base, exponent) {
  let result = [
    [1n, 0n],
    [0n, 1n],
  ];
  for (; exponent > 0n; exponent >>= 1n) {
    if (exponent & 1n) result = multiply(result, base);
    base = multiply(base, base);
  }
  return result;
}

console.log(String(power(WEEK, n)[0][1]));
