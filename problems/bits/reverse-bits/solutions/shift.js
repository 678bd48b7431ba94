function reverseBits(n) {
  let reversed = 0;
  for (let i = 0; i < 32; i++) {
    reversed = (reversed << 1) | (n & 1);
    n >>>= 1;
  }
  // Bit operators give signed results, and this makes one unsigned.
  return reversed >>> 0;
}
