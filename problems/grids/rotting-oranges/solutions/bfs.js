const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function orangesRotting(grid) {
  // The wave holds the oranges that have only just gone rotten.
  let wave = [];
  let fresh = 0;
  for (const [row, slots] of grid.entries()) {
    for (const [col, slot] of slots.entries()) {
      if (slot === 1) fresh++;
      if (slot === 2) wave.push([row, col]);
    }
  }

  let minutes = 0;
  while (fresh > 0) {
    if (wave.length === 0) return -1;
    const nextWave = [];
    for (const [row, col] of wave) {
      for (const [down, across] of DIRECTIONS) {
        const r = row + down;
        const c = col + across;
        // Outside the crate this reads undefined, which is not a fresh orange either.
        if (grid[r]?.[c] !== 1) continue;
        grid[r][c] = 2;
        fresh--;
        nextWave.push([r, c]);
      }
    }
    wave = nextWave;
    minutes++;
  }
  return minutes;
}
