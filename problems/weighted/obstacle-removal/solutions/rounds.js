function minimumObstacles(grid) {
  const cols = grid[0].length;
  const cells = grid.flat();
  const seen = new Uint8Array(cells.length);
  seen[0] = 1;

  let reachable = [0];
  for (let removed = 0; ; removed++) {
    // Flood all that is free, and put the boulders at its edge aside for the next round.
    const boulders = [];
    while (reachable.length > 0) {
      const at = reachable.pop();
      if (at === cells.length - 1) return removed;
      const around = [at - cols, at + cols];
      if (at % cols > 0) around.push(at - 1);
      if (at % cols < cols - 1) around.push(at + 1);
      for (const next of around) {
        if (next < 0 || next >= cells.length || seen[next]) continue;
        seen[next] = 1;
        (cells[next] === 1 ? boulders : reachable).push(next);
      }
    }
    reachable = boulders;
  }
}
