const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

function swimInWater(grid) {
  const n = grid.length;
  const reached = grid.map((row) => row.map(() => false));
  reached[0][0] = true;

  const heap = new MinPriorityQueue((entry) => entry.minute);
  heap.enqueue({ r: 0, c: 0, minute: grid[0][0] });
  // The tide covers everything in the end, so the goal is sure to come out.
  while (true) {
    const { r, c, minute } = heap.dequeue();
    if (r === n - 1 && c === n - 1) return minute;
    for (const [dr, dc] of WAYS) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= n || nc < 0 || nc >= n || reached[nr][nc]) continue;
      // Cells come out in order of time, so no later neighbour can offer this one less.
      reached[nr][nc] = true;
      heap.enqueue({ r: nr, c: nc, minute: Math.max(minute, grid[nr][nc]) });
    }
  }
}
