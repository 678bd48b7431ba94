const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function shortestPath(grid, k) {
  const rows = grid.length;
  const cols = grid[0].length;

  // For each cell, every number of cuts that we have had left on reaching it.
  const seen = grid.map((row) => row.map(() => new Set()));
  seen[0][0].add(k);
  const queue = [[0, 0, k, 0]];

  for (const [row, col, cuts, steps] of queue) {
    if (row === rows - 1 && col === cols - 1) return steps;
    for (const [down, across] of DIRECTIONS) {
      const r = row + down;
      const c = col + across;
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      // A hedge is 1 and lawn is 0, which is just what each costs.
      const left = cuts - grid[r][c];
      if (left < 0 || seen[r][c].has(left)) continue;
      seen[r][c].add(left);
      queue.push([r, c, left, steps + 1]);
    }
  }
  return -1;
}
