const NEIGHBOURS = [
  [1, 3],
  [0, 2, 4],
  [1, 5],
  [0, 4],
  [1, 3, 5],
  [2, 4],
];

// How many rows and columns a tile at this place is from its home.
function away(tile, place) {
  const home = tile - 1;
  const rows = Math.abs(Math.floor(place / 3) - Math.floor(home / 3));
  return rows + Math.abs((place % 3) - (home % 3));
}

function slidingPuzzle(board) {
  const order = board.flat();
  const estimate = order.reduce((sum, tile, place) => sum + (tile ? away(tile, place) : 0), 0);

  // Priorities are small integers that never fall, so one bucket for each replaces a heap.
  const buckets = [];
  buckets[estimate] = [[order.join(''), 0]];
  const done = new Set();

  for (let total = estimate; total < buckets.length; total++) {
    const bucket = buckets[total] ?? [];
    while (bucket.length > 0) {
      const [state, slides] = bucket.pop();
      if (state === '123450') return slides;
      if (done.has(state)) continue;
      done.add(state);

      const gap = state.indexOf('0');
      for (const place of NEIGHBOURS[gap]) {
        const tiles = state.split('');
        const tile = tiles[place];
        tiles[gap] = tile;
        tiles[place] = '0';
        const next = tiles.join('');
        if (done.has(next)) continue;
        // Only one tile moved, so only its share of the estimate changes.
        const priority = total + 1 + away(tile, gap) - away(tile, place);
        (buckets[priority] ??= []).push([next, slides + 1]);
      }
    }
  }
  return -1;
}
