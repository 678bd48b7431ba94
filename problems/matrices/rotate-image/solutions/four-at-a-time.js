function rotate(matrix) {
  const n = matrix.length;
  const last = n - 1;
  // This quarter holds one cell of each cycle of four.
  for (let r = 0; r < Math.floor(n / 2); r++) {
    for (let c = 0; c < Math.ceil(n / 2); c++) {
      const first = matrix[r][c];
      matrix[r][c] = matrix[last - c][r];
      matrix[last - c][r] = matrix[last - r][last - c];
      matrix[last - r][last - c] = matrix[c][last - r];
      matrix[c][last - r] = first;
    }
  }
}
