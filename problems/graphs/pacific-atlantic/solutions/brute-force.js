function pacificAtlantic(heights) {
  const rows = heights.length;
  const cols = heights[0].length;

  function reachesBoth(start) {
    let pacific = false;
    let atlantic = false;
    const seen = new Set([start[0] * cols + start[1]]);
    const stack = [start];
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      if (r === 0 || c === 0) pacific = true;
      if (r === rows - 1 || c === cols - 1) atlantic = true;
      if (pacific && atlantic) return true;
      function flowTo(nr, nc) {
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) return;
        if (heights[nr][nc] > heights[r][c] || seen.has(nr * cols + nc)) return;
        seen.add(nr * cols + nc);
        stack.push([nr, nc]);
      }
      flowTo(r + 1, c);
      flowTo(r - 1, c);
      flowTo(r, c + 1);
      flowTo(r, c - 1);
    }
    return false;
  }

  return heights.flatMap((row, r) => row.map((_, c) => [r, c])).filter(reachesBoth);
}
