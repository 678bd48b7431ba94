function getSum(a, b) {
  // The total of a and b never changes, and it all moves into a.
  while (b !== 0) {
    const carries = (a & b) << 1;
    a ^= b;
    b = carries;
  }
  return a;
}
