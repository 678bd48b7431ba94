import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'bidirectional', title: 'Bidirectional BFS' },
    { id: 'a-star', title: 'A* with Manhattan distance' },
  ],
  mistakes: [
    {
      id: 'wraps-rows',
      verdict: 'wrong-answer',
      hint: 'On the flattened board, places 2 and 3 look adjacent but are in different rows. No tile slides between them.',
      program: {
        solution: 'bfs',
        find: 'NEIGHBOURS[gap]',
        replace: '[gap - 1, gap + 1, gap - 3, gap + 3].filter((p) => p >= 0 && p < 6)',
      },
    },
    {
      id: 'wrong-goal',
      verdict: 'wrong-answer',
      hint: 'The solved board has its gap last: `[[1,2,3],[4,5,0]]`, not `[[0,1,2],[3,4,5]]`.',
      program: { solution: 'bfs', find: "'123450'", replace: "'012345'" },
    },
    {
      id: 'already-solved',
      verdict: 'wrong-answer',
      hint: 'The board may be solved already, which takes no slides. Test the start as well as the boards you make.',
      program: {
        solution: 'bfs',
        find: "if (state === '123450')",
        replace: "if (slides > 0 && state === '123450')",
      },
    },
    {
      id: 'seen-by-gap',
      verdict: 'wrong-answer',
      hint: 'A state is the whole board. The gap can come back to a place with the tiles in another order, so remembering only its position cuts off real routes.',
      program: {
        solution: 'bfs',
        find: 'if (seen.has(next)) continue;\n        seen.add(next);',
        replace: 'if (seen.has(place)) continue;\n        seen.add(place);',
      },
    },
    {
      id: 'depth-cap',
      verdict: 'wrong-answer',
      hint: 'The hardest board needs 21 slides. Search until nothing new is left, rather than to a guessed depth.',
      program: { solution: 'bfs', find: 'level.length > 0', replace: 'slides <= 20' },
    },
    {
      id: 'greedy-estimate',
      verdict: 'wrong-answer',
      hint: 'A* is exact only if its estimate never exceeds the true distance. Leave the gap out of the Manhattan sum: it moves with every tile, so counting it counts slides twice.',
      program: `function slidingPuzzle(board) {
  const far = (a, b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
  const estimate = (tiles) => tiles.reduce((sum, tile, at) => sum + far(at, (tile + 5) % 6), 0);
  const open = [[estimate(board.flat()), 0, board.flat()]];
  const done = new Set();
  while (open.length > 0) {
    const [, slides, tiles] = open.sort((a, b) => b[0] - a[0]).pop();
    if (tiles.join('') === '123450') return slides;
    if (done.has(tiles.join(''))) continue;
    done.add(tiles.join(''));
    const gap = tiles.indexOf(0);
    for (let at = 0; at < 6; at++) {
      if (far(at, gap) !== 1) continue;
      const next = tiles.with(gap, tiles[at]).with(at, 0);
      if (!done.has(next.join(''))) open.push([slides + 1 + estimate(next), slides + 1, next]);
    }
  }
  return -1;
}`,
    },
  ],
} satisfies Programs;
