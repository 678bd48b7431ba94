const DIRECTIONS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

function shortestPathBinaryMatrix(grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;

  const seen = grid.map((row) => row.map(() => false));
  seen[0][0] = true;
  // Each entry is a row, a column, and the number of cells on the path to there.
  const queue = [[0, 0, 1]];

  for (let head = 0; head < queue.length; head++) {
    const [row, col, cells] = queue[head];
    if (row === n - 1 && col === n - 1) return cells;
    for (const [down, across] of DIRECTIONS) {
      const r = row + down;
      const c = col + across;
      if (r < 0 || r >= n || c < 0 || c >= n) continue;
      if (grid[r][c] === 1 || seen[r][c]) continue;
      // Marking a cell now keeps its other neighbours from queueing it again.
      seen[r][c] = true;
      queue.push([r, c, cells + 1]);
    }
  }
  return -1;
}
