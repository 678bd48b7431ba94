function countBits(n) {
  const ones = [0];
  for (let i = 1; i <= n; i++) {
    // The bits of i are those of i >> 1, and one more at the end.
    ones.push(ones[i >> 1] + (i & 1));
  }
  return ones;
}
