function pacificAtlantic(heights) {
  const rows = heights.length;
  const cols = heights[0].length;

  // Which cells drain into the ocean that lies along this row and this column.
  function climbFrom(shoreRow, shoreCol) {
    const reached = heights.map((row) => row.map(() => false));
    const stack = [];
    function visit(r, c, floor) {
      if (r < 0 || r >= rows || c < 0 || c >= cols) return;
      if (reached[r][c] || heights[r][c] < floor) return;
      reached[r][c] = true;
      stack.push([r, c]);
    }

    for (let r = 0; r < rows; r++) visit(r, shoreCol, 0);
    for (let c = 0; c < cols; c++) visit(shoreRow, c, 0);
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      visit(r + 1, c, heights[r][c]);
      visit(r - 1, c, heights[r][c]);
      visit(r, c + 1, heights[r][c]);
      visit(r, c - 1, heights[r][c]);
    }
    return reached;
  }

  const pacific = climbFrom(0, 0);
  const atlantic = climbFrom(rows - 1, cols - 1);
  const cells = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (pacific[r][c] && atlantic[r][c]) cells.push([r, c]);
    }
  }
  return cells;
}
