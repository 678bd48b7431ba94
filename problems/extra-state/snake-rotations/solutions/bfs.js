function minimumMoves(grid) {
  const n = grid.length;
  const isFree = (r, c) => r < n && c < n && grid[r][c] === 0;

  // A state is the tail's cell, and whether the head is to its right (level) or below it.
  const seen = new Set();
  const queue = [];
  function visit(r, c, level, moves) {
    const headIsFree = level ? isFree(r, c + 1) : isFree(r + 1, c);
    if (!isFree(r, c) || !headIsFree) return;
    const key = `${r},${c},${level}`;
    if (seen.has(key)) return;
    seen.add(key);
    queue.push([r, c, level, moves]);
  }

  visit(0, 0, true, 0);
  for (const [r, c, level, moves] of queue) {
    if (r === n - 1 && c === n - 2) return moves;
    visit(r, c + 1, level, moves + 1);
    visit(r + 1, c, level, moves + 1);
    // In a turn, the head sweeps over the cell diagonally opposite the tail.
    if (isFree(r + 1, c + 1)) visit(r, c, !level, moves + 1);
  }
  return -1;
}
