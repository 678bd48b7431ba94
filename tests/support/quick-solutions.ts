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
