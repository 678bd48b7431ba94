const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function shortestPath(grid, k) {
  const rows = grid.length;
  const cols = grid[0].length;

  // A direct route has this many cells between its ends, so it cannot need more cuts.
  if (k >= rows + cols - 3) return rows + cols - 2;

  // For each cell, the most cuts that we have had left on reaching it.
  const most = grid.map((row) => row.map(() => -1));
  most[0][0] = k;
  const queue = [[0, 0, k, 0]];

  for (const [row, col, cuts, steps] of queue) {
    if (row === rows - 1 && col === cols - 1) return steps;
    for (const [down, across] of DIRECTIONS) {
      const r = row + down;
      const c = col + across;
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      const left = cuts - grid[r][c];
      // Earlier visits took no more steps, so this one helps only if it brings more cuts.
      if (left <= most[r][c]) continue;
      most[r][c] = left;
      queue.push([r, c, left, steps + 1]);
    }
  }
  return -1;
}
