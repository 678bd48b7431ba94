const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function updateMatrix(mat) {
  const height = mat.length;
  const width = mat[0].length;

  // A distance of null means that the search has not been there yet.
  const dist = mat.map((cells) => cells.map(() => null));
  const queue = [];
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      if (mat[row][col] === 0) {
        dist[row][col] = 0;
        queue.push([row, col]);
      }
    }
  }

  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head];
    for (const [down, across] of DIRECTIONS) {
      const r = row + down;
      const c = col + across;
      // Outside the site this reads undefined, so those cells are skipped too.
      if (dist[r]?.[c] !== null) continue;
      dist[r][c] = dist[row][col] + 1;
      queue.push([r, c]);
    }
  }
  return dist;
}
