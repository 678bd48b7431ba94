function apart(a, b) {
  return Math.abs(Math.floor(a / 4) - Math.floor(b / 4)) + Math.abs((a % 4) - (b % 4));
}

// The rows and columns between each tile and its home. The gap is not a tile.
function estimate(tiles) {
  return tiles.reduce((sum, tile, place) => sum + (tile === 0 ? 0 : apart(place, tile - 1)), 0);
}

function isSolvable(tiles) {
  let inversions = 0;
  for (let i = 0; i < 16; i++) {
    for (let j = i + 1; j < 16; j++) {
      if (tiles[j] !== 0 && tiles[j] < tiles[i]) inversions++;
    }
  }
  const rowsBelowGap = 3 - Math.floor(tiles.indexOf(0) / 4);
  return (inversions + rowsBelowGap) % 2 === 0;
}

function fifteenPuzzle(board) {
  if (!isSolvable(board.flat())) return -1;

  const queue = new MinPriorityQueue((entry) => entry.slides + entry.left);
  const fewest = new Map();
  function offer(tiles, slides) {
    const key = tiles.join(',');
    // A board may be found again by a shorter route, and must then be queued again.
    if (fewest.has(key) && fewest.get(key) <= slides) return;
    fewest.set(key, slides);
    queue.enqueue({ tiles, slides, left: estimate(tiles) });
  }

  offer(board.flat(), 0);
  while (true) {
    const { tiles, slides, left } = queue.dequeue();
    if (left === 0) return slides;
    const gap = tiles.indexOf(0);
    for (const place of [gap - 4, gap + 4, gap - 1, gap + 1]) {
      if (place < 0 || place > 15 || apart(place, gap) !== 1) continue;
      offer(tiles.with(gap, tiles[place]).with(place, 0), slides + 1);
    }
  }
}
