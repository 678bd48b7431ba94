import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'bfs', title: 'Plain BFS' }],
  mistakes: [
    {
      id: 'blocked-start',
      verdict: 'wrong-answer',
      hint: 'The first cell may be bog too. Test it before the search begins, even when it is also the last cell.',
      program: { solution: 'bfs', find: 'if (grid[0][0] === 1) return -1;', replace: '' },
    },
    {
      id: 'goal-before-bog',
      verdict: 'wrong-answer',
      hint: 'A marsh of one cell can be crossed only if that cell is firm. Test for bog before you test for the goal.',
      program: {
        solution: 'bfs',
        find: 'const n = grid.length;',
        replace: 'const n = grid.length;\n  if (n === 1) return 1;',
      },
    },
    {
      id: 'counts-steps',
      verdict: 'wrong-answer',
      hint: 'Your answers are one too small. Count the cells of the path, not the steps between them: the first cell counts as 1.',
      program: { solution: 'bfs', find: '[[0, 0, 1]]', replace: '[[0, 0, 0]]' },
    },
    {
      id: 'no-diagonals',
      verdict: 'wrong-answer',
      hint: 'A step may be diagonal, so a cell has up to eight neighbours, not four.',
      program: {
        solution: 'bfs',
        find: 'of DIRECTIONS',
        replace: 'of DIRECTIONS.filter(([a, b]) => a === 0 || b === 0)',
      },
    },
    {
      id: 'only-forwards',
      verdict: 'wrong-answer',
      hint: 'Bog can force the path to go up or left, away from the goal. Try all eight directions from every cell.',
      program: {
        solution: 'bfs',
        find: 'of DIRECTIONS',
        replace: 'of DIRECTIONS.filter(([a, b]) => a >= 0 && b >= 0)',
      },
    },
    {
      id: 'stack-for-queue',
      verdict: 'wrong-answer',
      hint: 'You find a path, but not always the shortest. Take the oldest cell from the queue. Taking the newest, as `pop()` does, follows one route to its end.',
      program: {
        solution: 'bfs',
        find: `for (let head = 0; head < queue.length; head++) {
    const [row, col, cells] = queue[head];`,
        replace: `while (queue.length > 0) {
    const [row, col, cells] = queue.pop();`,
      },
    },
  ],
  equivalent: {
    '25:23 + → -':
      'Each direction has its mirror image in the list, so the same neighbours are tried.',
    '26:23 + → -':
      'Each direction has its mirror image in the list, so the same neighbours are tried.',
  },
} satisfies Programs;
