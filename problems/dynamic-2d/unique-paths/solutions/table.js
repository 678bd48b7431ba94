function uniquePaths(m, n) {
  // Each cell of the top row and the left column has one path, and keeps its 1.
  const paths = Array.from({ length: m }, () => Array(n).fill(1));
  for (let row = 1; row < m; row++) {
    for (let col = 1; col < n; col++) {
      paths[row][col] = paths[row - 1][col] + paths[row][col - 1];
    }
  }
  return paths[m - 1][n - 1];
}
