function setZeroes(matrix) {
  const [height, width] = [matrix.length, matrix[0].length];
  // These two lines are about to hold the marks, so note their own fate first.
  const clearFirstRow = matrix[0].includes(0);
  const clearFirstColumn = matrix.some((row) => row[0] === 0);
  for (let r = 1; r < height; r++) {
    for (let c = 1; c < width; c++) {
      if (matrix[r][c] === 0) matrix[r][0] = matrix[0][c] = 0;
    }
  }
  // Clear the rest while the marks can still be read.
  for (let r = 1; r < height; r++) {
    for (let c = 1; c < width; c++) {
      if (matrix[r][0] === 0 || matrix[0][c] === 0) matrix[r][c] = 0;
    }
  }
  if (clearFirstRow) matrix[0].fill(0);
  if (clearFirstColumn) for (const row of matrix) row[0] = 0;
}
