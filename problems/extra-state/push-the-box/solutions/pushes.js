function minPushBox(grid) {
  const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ];
  const isFloor = (r, c) => grid[r]?.[c] !== undefined && grid[r][c] !== '#';

  function find(mark) {
    const row = grid.findIndex((line) => line.includes(mark));
    return [row, grid[row].indexOf(mark)];
  }

  // Whether the porter can get to `goal` while the crate stays where it is.
  function canWalk(porter, goal, crate) {
    const visited = new Set([`${crate}`]);
    const cells = [porter];
    for (const [r, c] of cells) {
      if (!isFloor(r, c) || visited.has(`${r},${c}`)) continue;
      if (r === goal[0] && c === goal[1]) return true;
      visited.add(`${r},${c}`);
      for (const [dr, dc] of DIRECTIONS) cells.push([r + dr, c + dc]);
    }
    return false;
  }

  const seen = new Set();
  const queue = [[find('B'), find('S'), 0]];
  for (const [crate, porter, pushes] of queue) {
    const [row, col] = crate;
    if (grid[row][col] === 'T') return pushes;
    for (const [dr, dc] of DIRECTIONS) {
      const ahead = [row + dr, col + dc];
      const behind = [row - dr, col - dc];
      // After the push, the porter stands where the crate was.
      const key = `${ahead} from ${crate}`;
      if (!isFloor(...ahead) || !isFloor(...behind) || seen.has(key)) continue;
      if (!canWalk(porter, behind, crate)) continue;
      seen.add(key);
      queue.push([ahead, crate, pushes + 1]);
    }
  }
  return -1;
}
