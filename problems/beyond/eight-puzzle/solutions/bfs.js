const GOAL = '123456780';
const MOVES = [
  ['U', -1, 0],
  ['D', 1, 0],
  ['L', 0, -1],
  ['R', 0, 1],
];

function solveEightPuzzle(board) {
  const start = board.flat().join('');
  // For each board that has been seen, the moves that first led to it.
  const routes = new Map([[start, '']]);

  const queue = [start];
  for (const state of queue) {
    const route = routes.get(state);
    if (state === GOAL) return route;
    const gap = state.indexOf('0');
    for (const [letter, dr, dc] of MOVES) {
      const r = Math.floor(gap / 3) + dr;
      const c = (gap % 3) + dc;
      if (r < 0 || r > 2 || c < 0 || c > 2) continue;
      // Swap the tile and the gap, by way of a spare character.
      const tile = state[r * 3 + c];
      const next = state.replace(tile, '_').replace('0', tile).replace('_', '0');
      if (routes.has(next)) continue;
      routes.set(next, route + letter);
      queue.push(next);
    }
  }
  return null;
}
