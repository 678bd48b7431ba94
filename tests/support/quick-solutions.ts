/** Right programs that cost a small part of the shown ones' gas, for tests that only need an Accepted. */

/** One search, from the goal, answers every board. */
export const PUZZLE_BY_TABLE = `const slides = new Map([['123450', 0]]);
for (const [state, count] of slides) {
  const gap = state.indexOf('0');
  for (const place of ['13', '024', '15', '04', '135', '24'][gap]) {
    const tiles = [...state];
    [tiles[gap], tiles[place]] = [tiles[place], '0'];
    if (!slides.has(tiles.join(''))) slides.set(tiles.join(''), count + 1);
  }
}
const slidingPuzzle = (board) => slides.get(board.flat().join('')) ?? -1;`;

/** Each node has one number, with a bit for every set of visited nodes that a walk to it can have. */
export const WALK_BY_BITS = `function shortestPathLength(graph) {
  const sets = 1n << BigInt(graph.length);
  const bits = graph.map((_, node) => 1n << BigInt(node));
  const without = bits.map((bit) => ((1n << sets) - 1n) / ((1n << bit) + 1n));
  let reached = bits.map((bit) => 1n << bit);
  let steps = 0;
  for (; !reached.some((some) => some >> (sets - 1n)); steps++) {
    reached = graph.map((next, node) => {
      const before = next.reduce((all, from) => all | reached[from], 0n);
      return (before & ~without[node]) | ((before & without[node]) << bits[node]);
    });
  }
  return steps;
}`;
