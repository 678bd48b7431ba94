import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'dijkstra', title: 'Dijkstra' },
    { id: 'union-find', title: 'Joining pools' },
  ],
  mistakes: [
    {
      id: 'start-is-free',
      verdict: 'wrong-answer',
      hint: 'The boat cannot leave until its own cell is covered. Start from `grid[0][0]`, not from 0.',
      program: { solution: 'dijkstra', find: 'minute: grid[0][0]', replace: 'minute: 0' },
    },
    {
      id: 'goal-is-free',
      verdict: 'wrong-answer',
      hint: 'The last cell must be under water too. Count its height before you return.',
      program: {
        solution: 'dijkstra',
        find: 'reached[nr][nc] = true;',
        replace: `reached[nr][nc] = true;
      if (nr === n - 1 && nc === n - 1) return minute;`,
      },
    },
    {
      id: 'forgets-the-peak',
      verdict: 'wrong-answer',
      hint: 'You return the height of the last cell. Carry the highest cell of the route along with you, as a running maximum.',
      program: {
        solution: 'dijkstra',
        find: 'Math.max(minute, grid[nr][nc])',
        replace: 'grid[nr][nc]',
      },
    },
    {
      id: 'right-and-down',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of a boat that only goes right and down. The first creek to fill may also wind up and to the left.',
      program: { solution: 'dijkstra', find: 'of WAYS', replace: 'of [WAYS[0], WAYS[2]]' },
    },
    {
      id: 'moves-take-time',
      verdict: 'wrong-answer',
      hint: 'Rowing takes no time. Only the tide does, so do not add a minute for each step.',
      program: { solution: 'dijkstra', find: 'Math.max(minute,', replace: 'Math.max(minute + 1,' },
    },
  ],
  equivalent: {
    '20:22 + → -': 'The four steps are symmetric, so this only reorders them.',
    '21:22 + → -': 'The four steps are symmetric, so this only reorders them.',
  },
} satisfies Programs;
