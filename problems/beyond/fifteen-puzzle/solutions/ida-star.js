const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

const rowOf = (place) => Math.floor(place / 4);

// The rows and columns between a tile at this place and its home.
function fromHome(tile, place) {
  const home = tile - 1;
  return Math.abs(rowOf(place) - rowOf(home)) + Math.abs((place % 4) - (home % 4));
}

// No slide changes whether this total is odd or even, and the solved board's is 0.
function isSolvable(tiles) {
  const order = tiles.filter((tile) => tile !== 0);
  let total = 3 - rowOf(tiles.indexOf(0));
  order.forEach((tile, i) => {
    total += order.slice(i).filter((later) => later < tile).length;
  });
  return total % 2 === 0;
}

function fifteenPuzzle(board) {
  const tiles = board.flat();
  if (!isSolvable(tiles)) return -1;

  // Can the board be solved in at most `spare` more slides?
  function search(gap, lastGap, estimate, spare) {
    if (estimate > spare) return false;
    if (estimate === 0) return true;
    for (const [dr, dc] of STEPS) {
      const r = rowOf(gap) + dr;
      const c = (gap % 4) + dc;
      if (r < 0 || r > 3 || c < 0 || c > 3) continue;
      const place = r * 4 + c;
      if (place === lastGap) continue;

      const tile = tiles[place];
      const change = fromHome(tile, gap) - fromHome(tile, place);
      [tiles[gap], tiles[place]] = [tile, 0];
      if (search(place, gap, estimate + change, spare - 1)) return true;
      [tiles[gap], tiles[place]] = [0, tile];
    }
    return false;
  }

  let estimate = 0;
  tiles.forEach((tile, place) => {
    if (tile !== 0) estimate += fromHome(tile, place);
  });

  // Each slide changes the estimate by one, so the answer exceeds it by an even number.
  let bound = estimate;
  while (!search(tiles.indexOf(0), null, estimate, bound)) bound += 2;
  return bound;
}
