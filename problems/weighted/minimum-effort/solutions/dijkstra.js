const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

function minimumEffortPath(heights) {
  const rows = heights.length;
  const cols = heights[0].length;
  const best = heights.map((row) => row.map(() => Infinity));
  best[0][0] = 0;

  const heap = new MinPriorityQueue((entry) => entry.effort);
  heap.enqueue({ r: 0, c: 0, effort: 0 });
  // Every roof can be reached, so the heap cannot run dry before the goal comes out.
  while (true) {
    const { r, c, effort } = heap.dequeue();
    if (r === rows - 1 && c === cols - 1) return effort;
    for (const [dr, dc] of WAYS) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      const gap = Math.abs(heights[nr][nc] - heights[r][c]);
      const needed = Math.max(effort, gap);
      if (needed >= best[nr][nc]) continue;
      best[nr][nc] = needed;
      heap.enqueue({ r: nr, c: nc, effort: needed });
    }
  }
}
