import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS over cell and cuts' },
    { id: 'most-cuts', title: 'Keep the most cuts' },
  ],
  mistakes: [
    {
      id: 'seen-ignores-cuts',
      verdict: 'wrong-answer',
      hint: 'The first route to reach a cell may have spent cuts that are needed later. Let another route enter the same cell if it has more cuts left.',
      program: { solution: 'bfs', find: 'seen[r][c].has(left)', replace: 'seen[r][c].size > 0' },
    },
    {
      id: 'keeps-the-last-cut',
      verdict: 'wrong-answer',
      hint: 'Your answers are those for one cut fewer. All `k` cuts may be used, and you can still walk on lawn with none left.',
      program: { solution: 'bfs', find: 'left < 0', replace: 'left <= 0' },
    },
    {
      id: 'only-forwards',
      verdict: 'wrong-answer',
      hint: 'When cuts are scarce, the route may have to go up or left, away from the gate. Try all four directions.',
      program: {
        solution: 'most-cuts',
        find: 'of DIRECTIONS',
        replace: 'of DIRECTIONS.slice(0, 2)',
      },
    },
    {
      id: 'start-is-the-gate',
      verdict: 'wrong-answer',
      hint: 'In a garden of one cell you start at the gate, so the answer is 0. Test the start too, not only the cells that you step into.',
      program: {
        solution: 'bfs',
        find: 'return steps;',
        replace: 'return steps > 0 ? steps : -1;',
      },
    },
    {
      id: 'hasty-short-cut',
      verdict: 'wrong-answer',
      hint: 'A direct route may have a hedge on every cell between its ends. It is sure to be open only when `k` is at least `rows + cols - 3`.',
      program: { solution: 'most-cuts', find: 'rows + cols - 3', replace: 'rows + cols - 4' },
    },
    {
      id: 'stack-for-queue',
      verdict: 'wrong-answer',
      hint: 'You find a route, but not always the shortest. Explore states in order of their steps: take the oldest from the queue, not the newest.',
      program: {
        solution: 'most-cuts',
        find: 'for (const [row, col, cuts, steps] of queue) {',
        replace: 'while (queue.length > 0) {\n    const [row, col, cuts, steps] = queue.pop();',
      },
    },
  ],
  equivalent: {
    '20:23 + → -': 'The four directions are symmetric.',
    '21:23 + → -': 'The four directions are symmetric.',
  },
} satisfies Programs;
