function maxDistance(grid) {
  const n = grid.length;
  const ways = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];

  // Every square of land is a start, and all of them set out together.
  const dist = grid.map((row) => row.map(() => Infinity));
  const queue = [];
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (grid[r][c] === 0) continue;
      dist[r][c] = 0;
      queue.push([r, c]);
    }
  }

  // It stays at -1 unless the wave enters a square of sea.
  let furthest = -1;
  for (const [r, c] of queue) {
    for (const [dr, dc] of ways) {
      const [nr, nc] = [r + dr, c + dc];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (dist[nr][nc] !== Infinity) continue;
      dist[nr][nc] = dist[r][c] + 1;
      furthest = dist[nr][nc];
      queue.push([nr, nc]);
    }
  }
  return furthest;
}
