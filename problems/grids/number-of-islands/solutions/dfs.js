function numIslands(grid) {
  // Land that has been turned into sea cannot be visited again, so no other record is needed.
  function sink(row, col) {
    if (grid[row]?.[col] !== '1') return;
    grid[row][col] = '0';
    sink(row - 1, col);
    sink(row + 1, col);
    sink(row, col - 1);
    sink(row, col + 1);
  }

  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] === '1') {
        islands++;
        sink(row, col);
      }
    }
  }
  return islands;
}
