// For each place on the flattened board, the places next to it.
const NEIGHBOURS = [
  [1, 3],
  [0, 2, 4],
  [1, 5],
  [0, 4],
  [1, 3, 5],
  [2, 4],
];

function slidingPuzzle(board) {
  const start = board.flat().join('');
  const seen = new Set([start]);

  let level = [start];
  for (let slides = 0; level.length > 0; slides++) {
    const nextLevel = [];
    for (const state of level) {
      if (state === '123450') return slides;
      const gap = state.indexOf('0');
      for (const place of NEIGHBOURS[gap]) {
        const tiles = state.split('');
        tiles[gap] = tiles[place];
        tiles[place] = '0';
        const next = tiles.join('');
        if (seen.has(next)) continue;
        seen.add(next);
        nextLevel.push(next);
      }
    }
    level = nextLevel;
  }
  return -1;
}
