const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function numIslands(grid) {
  const height = grid.length;
  const width = grid[0].length;
  const seen = grid.map((row) => row.map(() => false));

  // Marks all the land that can be reached from one cell.
  function explore(startRow, startCol) {
    seen[startRow][startCol] = true;
    const queue = [[startRow, startCol]];
    for (let head = 0; head < queue.length; head++) {
      const [row, col] = queue[head];
      for (const [down, across] of DIRECTIONS) {
        const r = row + down;
        const c = col + across;
        if (r < 0 || r >= height || c < 0 || c >= width) continue;
        if (grid[r][c] === '0' || seen[r][c]) continue;
        seen[r][c] = true;
        queue.push([r, c]);
      }
    }
  }

  let islands = 0;
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      if (grid[row][col] === '1' && !seen[row][col]) {
        islands++;
        explore(row, col);
      }
    }
  }
  return islands;
}
