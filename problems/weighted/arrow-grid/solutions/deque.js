// Each belt, with the step that it makes.
const BELTS = [
  [1, 0, 1],
  [2, 0, -1],
  [3, 1, 0],
  [4, -1, 0],
];

function minCost(grid) {
  const rows = grid.length;
  const cols = grid[0].length;
  const best = grid.map((row) => row.map(() => Infinity));
  best[0][0] = 0;

  const deque = new Deque();
  deque.pushBack([0, 0]);
  while (!deque.isEmpty()) {
    const [r, c] = deque.popFront();
    for (const [belt, dr, dc] of BELTS) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      const isFree = grid[r][c] === belt;
      const changes = best[r][c] + (isFree ? 0 : 1);
      // A cell that is already waiting may yet be reached for less.
      if (changes >= best[nr][nc]) continue;
      best[nr][nc] = changes;
      if (isFree) deque.pushFront([nr, nc]);
      else deque.pushBack([nr, nc]);
    }
  }
  return best[rows - 1][cols - 1];
}
