const STEPS = { U: -3, D: 3, L: -1, R: 1 };

function apart(a, b) {
  return Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) + Math.abs((a % 3) - (b % 3));
}

// The rows and columns between each tile and its home. The gap is not a tile.
function estimate(tiles) {
  return tiles.reduce((sum, tile, place) => sum + (tile === 0 ? 0 : apart(place, tile - 1)), 0);
}

function isSolvable(tiles) {
  let inversions = 0;
  for (let i = 0; i < 9; i++) {
    for (let j = i + 1; j < 9; j++) {
      if (tiles[j] !== 0 && tiles[j] < tiles[i]) inversions++;
    }
  }
  return inversions % 2 === 0;
}

function solveEightPuzzle(board) {
  if (!isSolvable(board.flat())) return null;

  const queue = new MinPriorityQueue((entry) => entry.route.length + entry.left);
  const fewest = new Map();
  function offer(tiles, route) {
    const key = tiles.join('');
    // A board may be found again by a shorter route, and must then be queued again.
    if (fewest.has(key) && fewest.get(key) <= route.length) return;
    fewest.set(key, route.length);
    queue.enqueue({ tiles, route, left: estimate(tiles) });
  }

  offer(board.flat(), '');
  while (true) {
    const { tiles, route, left } = queue.dequeue();
    if (left === 0) return route;
    const gap = tiles.indexOf(0);
    for (const [letter, step] of Object.entries(STEPS)) {
      const place = gap + step;
      if (place < 0 || place > 8 || apart(place, gap) !== 1) continue;
      offer(tiles.with(gap, tiles[place]).with(place, 0), route + letter);
    }
  }
}
