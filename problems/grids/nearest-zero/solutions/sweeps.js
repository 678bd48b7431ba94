function updateMatrix(mat) {
  const height = mat.length;
  const width = mat[0].length;
  const dist = mat.map((cells) => cells.map((cell) => (cell === 0 ? 0 : Infinity)));

  // Carry distances down and to the right.
  for (let r = 0; r < height; r++) {
    for (let c = 0; c < width; c++) {
      if (r > 0) dist[r][c] = Math.min(dist[r][c], dist[r - 1][c] + 1);
      if (c > 0) dist[r][c] = Math.min(dist[r][c], dist[r][c - 1] + 1);
    }
  }

  // Then carry them up and to the left.
  for (let r = height - 1; r >= 0; r--) {
    for (let c = width - 1; c >= 0; c--) {
      if (r < height - 1) dist[r][c] = Math.min(dist[r][c], dist[r + 1][c] + 1);
      if (c < width - 1) dist[r][c] = Math.min(dist[r][c], dist[r][c + 1] + 1);
    }
  }
  return dist;
}
