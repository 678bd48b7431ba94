import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS over bitmasks' },
    { id: 'chase', title: 'Chasing the lights' },
  ],
  mistakes: [
    {
      id: 'wrong-stride',
      verdict: 'wrong-answer',
      hint: 'The panel need not be square. The bit of a lamp is `r * cols + c`: with `r * rows + c`, two lamps of a wide panel share a bit.',
      program: { solution: 'bfs', find: 'r * cols + c', replace: 'r * rows + c' },
    },
    {
      id: 'wraps-rows',
      verdict: 'wrong-answer',
      hint: 'The end of one row and the start of the next have consecutive bits, but they are not neighbours. Check the row and the column, not the bit number.',
      program: {
        solution: 'bfs',
        find: 'nr >= 0 && nr < rows && nc >= 0 && nc < cols',
        replace: 'nr * cols + nc >= 0 && nr * cols + nc < rows * cols',
      },
    },
    {
      id: 'skips-pressed-lamp',
      verdict: 'wrong-answer',
      hint: 'A press flips the lamp itself as well as its neighbours.',
      program: { solution: 'bfs', find: '[0, 0],', replace: '' },
    },
    {
      id: 'already-dark',
      verdict: 'wrong-answer',
      hint: 'The panel may be dark already, which takes no presses. Test the start as well as the panels you make.',
      program: {
        solution: 'bfs',
        find: 'if (lit === 0)',
        replace: 'if (presses > 0 && lit === 0)',
      },
    },
    {
      id: 'depth-cap',
      verdict: 'wrong-answer',
      hint: 'A panel may need every one of its lamps pressed. Let the count reach `rows * cols`, or simply search until the queue is empty.',
      program: { solution: 'bfs', find: 'level.length > 0', replace: 'presses < rows * cols' },
    },
    {
      id: 'first-that-works',
      verdict: 'wrong-answer',
      hint: 'Some panels can be darkened by several sets of presses. The first set that works need not be the smallest, so compare them all.',
      program: {
        solution: 'chase',
        find: 'best = Math.min(best, presses)',
        replace: 'return presses',
      },
    },
  ],
  equivalent: {
    '13:42 + → -': 'Shifts count modulo 32, so each lamp still gets a bit of its own.',
    '23:24 + → -': 'The cross is symmetric from top to bottom.',
    '24:24 + → -': 'The cross is symmetric from left to right.',
  },
} satisfies Programs;
