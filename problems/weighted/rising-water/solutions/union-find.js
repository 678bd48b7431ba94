function swimInWater(grid) {
  const n = grid.length;
  const heights = grid.flat();
  const cellOfHeight = [];
  heights.forEach((height, cell) => (cellOfHeight[height] = cell));

  // Following parents from any cell leads to the one cell that stands for its pool.
  const parent = heights.map((_, cell) => cell);
  function poolOf(cell) {
    while (parent[cell] !== cell) {
      parent[cell] = parent[parent[cell]];
      cell = parent[cell];
    }
    return cell;
  }

  for (let minute = 0; ; minute++) {
    const cell = cellOfHeight[minute];
    const around = [];
    if (cell >= n) around.push(cell - n);
    if (cell < n * n - n) around.push(cell + n);
    if (cell % n > 0) around.push(cell - 1);
    if (cell % n < n - 1) around.push(cell + 1);
    for (const other of around) {
      if (heights[other] > minute) continue;
      const pool = poolOf(cell);
      parent[pool] = poolOf(other);
    }
    if (poolOf(0) === poolOf(n * n - 1)) return minute;
  }
}
