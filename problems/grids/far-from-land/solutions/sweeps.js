function maxDistance(grid) {
  const n = grid.length;
  const dist = grid.map((row) => row.map((cell) => (cell === 1 ? 0 : Infinity)));

  // Carry distances down and to the right.
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (r > 0) dist[r][c] = Math.min(dist[r][c], dist[r - 1][c] + 1);
      if (c > 0) dist[r][c] = Math.min(dist[r][c], dist[r][c - 1] + 1);
    }
  }

  // Then carry them up and to the left, which makes each one final.
  let furthest = 0;
  for (let r = n - 1; r >= 0; r--) {
    for (let c = n - 1; c >= 0; c--) {
      if (r < n - 1) dist[r][c] = Math.min(dist[r][c], dist[r + 1][c] + 1);
      if (c < n - 1) dist[r][c] = Math.min(dist[r][c], dist[r][c + 1] + 1);
      furthest = Math.max(furthest, dist[r][c]);
    }
  }
  return furthest === 0 || furthest === Infinity ? -1 : furthest;
}
