import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'deque', title: '0-1 BFS' }],
  mistakes: [
    {
      id: 'first-cost-sticks',
      verdict: 'wrong-answer',
      hint: 'A cell that was first queued by turning a belt may later be reached by a free ride. Do not close a cell when you queue it: queue it again whenever its cost falls.',
      program: {
        solution: 'deque',
        find: 'changes >= best[nr][nc]',
        replace: 'best[nr][nc] !== Infinity',
      },
    },
    {
      id: 'right-and-down',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of a parcel that only moves right and down. A ride up or to the left can be free, and can lead somewhere better.',
      program: { solution: 'deque', find: 'of BELTS', replace: 'of [BELTS[0], BELTS[2]]' },
    },
    {
      id: 'belt-of-next-cell',
      verdict: 'wrong-answer',
      hint: 'A step is free when the belt that the parcel leaves points that way. The belt that it lands on plays no part yet.',
      program: { solution: 'deque', find: 'grid[r][c] === belt', replace: 'grid[nr][nc] === belt' },
    },
    {
      id: 'belts-in-wrong-order',
      verdict: 'wrong-answer',
      hint: 'Check your table of directions. The belts do not go clockwise: 1 is right, 2 is left, 3 is down and 4 is up.',
      program: {
        solution: 'deque',
        find: 'grid[r][c] === belt',
        replace: 'grid[r][c] === [0, 1, 3, 2, 4][belt]',
      },
    },
    {
      id: 'small-infinity',
      verdict: 'wrong-answer',
      hint: 'The answer can exceed the longer side of the floor. If every belt points backwards, every step needs a change. Start each cost from infinity.',
      program: { solution: 'deque', find: '() => Infinity', replace: '() => Math.max(rows, cols)' },
    },
  ],
  equivalent: {
    '22:51 >= → >':
      'It adds a column with no belts, where every step costs 1. The last real column is never costlier.',
  },
} satisfies Programs;
