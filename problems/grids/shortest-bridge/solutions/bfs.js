function shortestBridge(grid) {
  const n = grid.length;
  const seen = grid.map((row) => row.map(() => false));

  function around(r, c) {
    const squares = [
      [r - 1, c],
      [r + 1, c],
      [r, c - 1],
      [r, c + 1],
    ];
    return squares.filter(([nr, nc]) => nr >= 0 && nr < n && nc >= 0 && nc < n);
  }

  // First collect the whole of one island.
  const firstRow = grid.findIndex((row) => row.includes(1));
  const firstColumn = grid[firstRow].indexOf(1);
  const island = [[firstRow, firstColumn]];
  seen[firstRow][firstColumn] = true;
  for (const [r, c] of island) {
    for (const [nr, nc] of around(r, c)) {
      if (seen[nr][nc] || grid[nr][nc] === 0) continue;
      seen[nr][nc] = true;
      island.push([nr, nc]);
    }
  }

  // Then spread from all of it at once. Any land not yet seen is the other island.
  const queue = island.map(([r, c]) => [r, c, 0]);
  for (const [r, c, loads] of queue) {
    for (const [nr, nc] of around(r, c)) {
      if (seen[nr][nc]) continue;
      if (grid[nr][nc] === 1) return loads;
      seen[nr][nc] = true;
      queue.push([nr, nc, loads + 1]);
    }
  }
}
