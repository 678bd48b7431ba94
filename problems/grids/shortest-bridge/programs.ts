import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'bfs', title: 'Flood fill, then BFS' }],
  mistakes: [
    {
      id: 'counts-the-landing',
      verdict: 'wrong-answer',
      hint: 'Your answers are one too large. The last step lands on the other island, and needs no load.',
      program: { solution: 'bfs', find: 'return loads;', replace: 'return loads + 1;' },
    },
    {
      id: 'one-start',
      verdict: 'wrong-answer',
      hint: 'The causeway may leave from any square of the island. Queue them all at distance 0, not just the first that you find.',
      program: {
        solution: 'bfs',
        find: 'const queue = island.map(([r, c]) => [r, c, 0]);',
        replace: `const queue = [[firstRow, firstColumn, 0]];
  grid = grid.map((row, r) => row.map((cell, c) => (seen[r][c] ? 0 : cell)));
  for (const [r, c] of island.slice(1)) seen[r][c] = false;`,
      },
    },
    {
      id: 'diagonal-causeway',
      verdict: 'wrong-answer',
      hint: 'Squares that touch only at a corner are not joined. The causeway grows up, down, left or right.',
      program: {
        solution: 'bfs',
        find: 'of queue) {\n    for (const [nr, nc] of around(r, c)) {',
        replace: `of queue) {
    const corners = [[r - 1, c - 1], [r - 1, c + 1], [r + 1, c - 1], [r + 1, c + 1]];
    for (const [nr, nc] of [...around(r, c), ...corners.filter(([y, x]) => grid[y]?.[x] !== undefined)]) {`,
      },
    },
    {
      id: 'partial-island',
      verdict: 'wrong-answer',
      hint: 'An island can bend back up or to the left of its first square. Fill in all four directions, or part of it will pass for the other island.',
      program: {
        solution: 'bfs',
        find: 'grid[nr][nc] === 0',
        replace: 'grid[nr][nc] === 0 || nr < r || nc < c',
      },
    },
    {
      id: 'stack-for-queue',
      verdict: 'wrong-answer',
      hint: 'Depth-first search will do for finding an island, but not for crossing the water. The first causeway is the shortest only if you take squares from the front of the queue.',
      program: {
        solution: 'bfs',
        find: 'for (const [r, c, loads] of queue) {',
        replace: 'while (queue.length > 0) {\n    const [r, c, loads] = queue.pop();',
      },
    },
  ],
} satisfies Programs;
