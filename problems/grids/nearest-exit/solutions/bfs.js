const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function nearestExit(maze, entrance) {
  const height = maze.length;
  const width = maze[0].length;
  const [startRow, startCol] = entrance;

  // The entrance is seen from the outset, so it is never tested as an exit.
  const seen = maze.map((row) => row.map(() => false));
  seen[startRow][startCol] = true;
  const queue = [[startRow, startCol, 0]];

  for (let head = 0; head < queue.length; head++) {
    const [row, col, steps] = queue[head];
    for (const [down, across] of DIRECTIONS) {
      const r = row + down;
      const c = col + across;
      if (r < 0 || r >= height || c < 0 || c >= width) continue;
      if (maze[r][c] === '+' || seen[r][c]) continue;
      if (r === 0 || r === height - 1 || c === 0 || c === width - 1) return steps + 1;
      seen[r][c] = true;
      queue.push([r, c, steps + 1]);
    }
  }
  return -1;
}
