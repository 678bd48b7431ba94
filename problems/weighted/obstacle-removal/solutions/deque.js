const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

function minimumObstacles(grid) {
  const rows = grid.length;
  const cols = grid[0].length;
  const fewest = grid.map((row) => row.map(() => Infinity));
  fewest[0][0] = 0;

  const deque = new Deque();
  deque.pushBack([0, 0]);
  while (!deque.isEmpty()) {
    const [r, c] = deque.popFront();
    for (const [dr, dc] of WAYS) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      const removed = fewest[r][c] + grid[nr][nc];
      if (removed >= fewest[nr][nc]) continue;
      fewest[nr][nc] = removed;
      // A free step jumps the queue, which keeps the cheapest cells at the front.
      if (grid[nr][nc]) deque.pushBack([nr, nc]);
      else deque.pushFront([nr, nc]);
    }
  }
  return fewest[rows - 1][cols - 1];
}
