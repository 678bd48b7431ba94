function setZeroes(matrix) {
  const rows = new Set();
  const columns = new Set();
  for (let r = 0; r < matrix.length; r++) {
    for (let c = 0; c < matrix[r].length; c++) {
      if (matrix[r][c] !== 0) continue;
      rows.add(r);
      columns.add(c);
    }
  }
  for (let r = 0; r < matrix.length; r++) {
    for (let c = 0; c < matrix[r].length; c++) {
      if (rows.has(r) || columns.has(c)) matrix[r][c] = 0;
    }
  }
}
