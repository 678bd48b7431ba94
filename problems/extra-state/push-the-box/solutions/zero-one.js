function minPushBox(grid) {
  // With a wall all round, a cell is one number and no step can leave the grid.
  const width = grid[0].length + 2;
  const wall = '#'.repeat(width);
  const cells = wall + grid.map((row) => `#${row.join('')}#`).join('') + wall;
  const steps = [1, -1, width, -width];

  const settled = new Uint8Array(cells.length * cells.length);
  let level = [[cells.indexOf('B'), cells.indexOf('S')]];
  for (let pushes = 0; level.length > 0; pushes++) {
    const nextLevel = [];
    while (level.length > 0) {
      const [crate, porter] = level.pop();
      if (cells[crate] === 'T') return pushes;
      // Settle a state only now: one that is queued by a push may yet be reached by walking.
      if (settled[crate * cells.length + porter]) continue;
      settled[crate * cells.length + porter] = 1;
      for (const step of steps) {
        const to = porter + step;
        if (cells[to] === '#') continue;
        if (to !== crate) level.push([crate, to]);
        else if (cells[crate + step] !== '#') nextLevel.push([crate + step, to]);
      }
    }
    level = nextLevel;
  }
  return -1;
}
