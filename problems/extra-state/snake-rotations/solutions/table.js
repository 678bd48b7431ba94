function minimumMoves(grid) {
  const n = grid.length;
  const isFree = (r, c) => r < n && c < n && grid[r][c] === 0;

  // The fewest moves that bring the tail to each column. Until a column is
  // overwritten, it still holds the value for the row above.
  const level = new Array(n).fill(Infinity);
  const upright = new Array(n).fill(Infinity);
  const slideInto = (best, c) => 1 + Math.min(best[c], c > 0 ? best[c - 1] : Infinity);

  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      const fitsLevel = isFree(r, c) && isFree(r, c + 1);
      const fitsUpright = isFree(r, c) && isFree(r + 1, c);
      level[c] = fitsLevel ? slideInto(level, c) : Infinity;
      upright[c] = fitsUpright ? slideInto(upright, c) : Infinity;
      if (r === 0 && c === 0) level[c] = 0;

      if (fitsLevel && fitsUpright && isFree(r + 1, c + 1)) {
        level[c] = Math.min(level[c], upright[c] + 1);
        upright[c] = Math.min(upright[c], level[c] + 1);
      }
    }
  }
  return level[n - 2] === Infinity ? -1 : level[n - 2];
}
