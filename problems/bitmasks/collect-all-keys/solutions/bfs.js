function shortestPathAllKeys(grid) {
  const KEYS = 'abcdef';
  const DOORS = 'ABCDEF';
  const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ];

  let allKeys = 0;
  for (const cell of grid.join('')) {
    if (KEYS.includes(cell)) allKeys |= 1 << KEYS.indexOf(cell);
  }
  const startRow = grid.findIndex((line) => line.includes('@'));
  const startCol = grid[startRow].indexOf('@');

  // For each cell, the sets of keys with which it has been entered.
  const seen = grid.map((line) => [...line].map(() => new Set()));
  seen[startRow][startCol].add(0);

  let level = [[startRow, startCol, 0]];
  for (let steps = 0; level.length > 0; steps++) {
    const nextLevel = [];
    for (const [row, col, held] of level) {
      if (held === allKeys) return steps;
      for (const [dr, dc] of DIRECTIONS) {
        const r = row + dr;
        const c = col + dc;
        const cell = grid[r]?.[c];
        if (cell === undefined || cell === '#') continue;
        const door = DOORS.indexOf(cell);
        if (door >= 0 && (held & (1 << door)) === 0) continue;
        const key = KEYS.indexOf(cell);
        const nowHeld = key >= 0 ? held | (1 << key) : held;
        if (seen[r][c].has(nowHeld)) continue;
        seen[r][c].add(nowHeld);
        nextLevel.push([r, c, nowHeld]);
      }
    }
    level = nextLevel;
  }
  return -1;
}
