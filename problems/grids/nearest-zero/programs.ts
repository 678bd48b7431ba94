import type { Programs } from '../../../judge/problem/definition.ts';

const MIRRORED =
  'Each direction has its mirror image in the list, so the same neighbours are tried.';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS from every tap at once' },
    { id: 'sweeps', title: 'Two sweeps' },
    { id: 'each-pitch', title: 'A search from each pitch', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'diagonal-steps',
      verdict: 'wrong-answer',
      hint: 'You count a diagonal move as one step. It takes two, because a step goes up, down, left or right.',
      program: {
        solution: 'bfs',
        find: 'of DIRECTIONS',
        replace: 'of [...DIRECTIONS, [-1, -1], [-1, 1], [1, -1], [1, 1]]',
      },
    },
    {
      id: 'one-is-unseen',
      verdict: 'wrong-answer',
      hint: 'You seem to take a distance of 1 for a pitch that has not been visited, and overwrite it. Mark unvisited pitches with something that cannot be a distance, such as -1.',
      program: {
        solution: 'bfs',
        find: 'if (dist[r]?.[c] !== null) continue;',
        replace: 'if (dist[r]?.[c] !== null && dist[r]?.[c] !== 1) continue;',
      },
    },
    {
      id: 'stack-for-queue',
      verdict: 'wrong-answer',
      hint: 'Some of your distances are too large. The first visit to a pitch is the best only if you explore the oldest waiting pitch first, not the newest.',
      program: {
        solution: 'bfs',
        find: `for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head];`,
        replace: `while (queue.length > 0) {
    const [row, col] = queue.pop();`,
      },
    },
    {
      id: 'small-infinity',
      verdict: 'wrong-answer',
      hint: 'Your distances stop growing at a fixed number. On a site of one row, a tap can be 9,999 steps away. Use infinity for a distance that is not yet known.',
      program: { solution: 'sweeps', find: 'Infinity', replace: '1000' },
    },
    {
      id: 'search-per-pitch',
      verdict: 'time-limit',
      hint: 'This is too slow on a large site. A separate search for each pitch, or for each tap, covers the same ground again and again. Start one search from all the taps together.',
      program: `function updateMatrix(mat) {
  function nearest(startRow, startCol) {
    const seen = new Set([startRow + ',' + startCol]);
    const queue = [[startRow, startCol, 0]];
    for (const [row, col, steps] of queue) {
      if (mat[row][col] === 0) return steps;
      for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]) {
        if (mat[r]?.[c] === undefined || seen.has(r + ',' + c)) continue;
        seen.add(r + ',' + c);
        queue.push([r, c, steps + 1]);
      }
    }
  }
  return mat.map((cells, row) => cells.map((_, col) => nearest(row, col)));
}`,
    },
  ],
  equivalent: {
    '16:29 < → <=': 'The cell past the end of a row is undefined, which is not a tap.',
    '27:23 + → -': MIRRORED,
    '28:23 + → -': MIRRORED,
  },
} satisfies Programs;
