function getSum(a, b) {
  let sum = 0;
  let carry = 0;
  // After 32 shifts the 1 falls off the top.
  for (let column = 1; column !== 0; column <<= 1) {
    const x = a & column;
    const y = b & column;
    sum |= x ^ y ^ carry;
    carry = ((x & y) | (x & carry) | (y & carry)) << 1;
  }
  return sum;
}
