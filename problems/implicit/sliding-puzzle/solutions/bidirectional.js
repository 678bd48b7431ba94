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
  if (start === '123450') return 0;

  let near = new Set([start]);
  let far = new Set(['123450']);
  const seen = new Set([start, '123450']);

  for (let slides = 1; near.size > 0; slides++) {
    const grown = new Set();
    for (const state of near) {
      const gap = state.indexOf('0');
      for (const place of NEIGHBOURS[gap]) {
        const tiles = state.split('');
        tiles[gap] = tiles[place];
        tiles[place] = '0';
        const next = tiles.join('');
        if (far.has(next)) return slides;
        if (seen.has(next)) continue;
        seen.add(next);
        grown.add(next);
      }
    }
    // Always grow the smaller frontier.
    [near, far] = grown.size <= far.size ? [grown, far] : [far, grown];
  }
  return -1;
}
