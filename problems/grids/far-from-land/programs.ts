import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Multi-source BFS' },
    { id: 'sweeps', title: 'Two sweeps' },
  ],
  mistakes: [
    {
      id: 'no-sea',
      verdict: 'wrong-answer',
      hint: 'A chart that is all land has no square of sea to measure. Its answer is `-1`, not 0.',
      program: { solution: 'sweeps', find: 'furthest === 0 || ', replace: '' },
    },
    {
      id: 'counts-the-land',
      verdict: 'wrong-answer',
      hint: 'Your distances are one too large. Land is at distance 0, and a last round that finds nothing new does not count.',
      program: { solution: 'bfs', find: 'dist[r][c] = 0;', replace: 'dist[r][c] = 1;' },
    },
    {
      id: 'diagonal-steps',
      verdict: 'wrong-answer',
      hint: 'Steps go up, down, left or right. A square that touches land only at a corner is 2 steps from it.',
      program: {
        solution: 'bfs',
        find: 'of ways',
        replace: 'of [...ways, [1, 1], [1, -1], [-1, 1], [-1, -1]]',
      },
    },
    {
      id: 'stack-for-queue',
      verdict: 'wrong-answer',
      hint: 'The first visit to a square is the shortest only if squares leave in the order in which they came. Take from the front of the queue: `pop()` takes from the back.',
      program: {
        solution: 'bfs',
        find: 'for (const [r, c] of queue) {',
        replace: 'while (queue.length > 0) {\n    const [r, c] = queue.pop();',
      },
    },
    {
      id: 'small-infinity',
      verdict: 'wrong-answer',
      hint: 'A distance can be larger than the side of the chart. From corner to corner it is `2 * (n - 1)`, which is up to 198.',
      program: {
        solution: 'bfs',
        find: 'furthest = dist[nr][nc];',
        replace: 'furthest = Math.min(dist[nr][nc], 100);',
      },
    },
  ],
  equivalent: {
    '25:29 + → -': 'The four directions are symmetric.',
    '25:37 + → -': 'The four directions are symmetric.',
    '26:32 nc < 0 → false': 'A column off the chart reads as undefined, which the next line skips.',
    '26:48 >= → >': 'A column off the chart reads as undefined, which the next line skips.',
    '26:42 || → &&': 'A column off the chart reads as undefined, which the next line skips.',
    '26:42 nc >= n → false':
      'A column off the chart reads as undefined, which the next line skips.',
  },
} satisfies Programs;
