function uniquePaths(m, n) {
  let paths = 1;
  // Each turn adds a column. Multiplying first keeps the division exact.
  for (let right = 1; right < n; right++) {
    paths = (paths * (m - 1 + right)) / right;
  }
  return paths;
}
