function rotate(matrix) {
  for (let r = 1; r < matrix.length; r++) {
    // Stay below the diagonal, or each pair would be swapped back.
    for (let c = 0; c < r; c++) {
      [matrix[r][c], matrix[c][r]] = [matrix[c][r], matrix[r][c]];
    }
  }
  for (const row of matrix) row.reverse();
}
