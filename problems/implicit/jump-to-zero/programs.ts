import type { Programs } from '../../../judge/problem/definition.ts';

const BOTH_JUMPS = '[at - arr[at], at + arr[at]]';
const HARMLESS_OUTSIDE =
  'An index outside the row holds undefined, which is not 0 and leads only to NaN.';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'dfs', title: 'Recursive DFS' },
  ],
  mistakes: [
    {
      id: 'only-right',
      verdict: 'wrong-answer',
      hint: 'A board throws you left as well as right. Try `i - arr[i]` too.',
      program: { solution: 'bfs', find: BOTH_JUMPS, replace: '[at + arr[at]]' },
    },
    {
      id: 'one-jump-each',
      verdict: 'wrong-answer',
      hint: 'You jump left only when you cannot jump right. Where both jumps fit, either may be the one that leads to a 0, so try both.',
      program: {
        solution: 'bfs',
        find: BOTH_JUMPS,
        replace: '[at + arr[at] < arr.length ? at + arr[at] : at - arr[at]]',
      },
    },
    {
      id: 'skips-first-board',
      verdict: 'wrong-answer',
      hint: 'Index 0 is part of the row, and you may land on it. Only an index below 0 is off the left end.',
      program: { solution: 'bfs', find: 'next < 0', replace: 'next <= 0' },
    },
    {
      id: 'wraps-round',
      verdict: 'wrong-answer',
      hint: 'The row is not a ring. A jump that would pass either end cannot be made.',
      program: {
        solution: 'bfs',
        find: BOTH_JUMPS,
        replace: `${BOTH_JUMPS}.map((to) => (to + arr.length) % arr.length)`,
      },
    },
    {
      id: 'first-zero-only',
      verdict: 'wrong-answer',
      hint: 'Several boards may be marked 0, and any of them will do. Asking for the index of 0 finds only the first.',
      program: {
        solution: 'bfs',
        find: 'const queue = [start];',
        replace: `const queue = [start];
  const goal = arr.indexOf(0);
  arr = arr.map((spring, at) => (spring === 0 && at !== goal ? arr.length : spring));`,
      },
    },
    {
      id: 'start-untested',
      verdict: 'wrong-answer',
      hint: 'The board you start on may be marked 0. A search that tests only new boards never tests it.',
      program: { solution: 'bfs', find: 'arr[at] === 0', replace: 'at !== start && arr[at] === 0' },
    },
  ],
  equivalent: {
    '9:31 >= → >': HARMLESS_OUTSIDE,
    '9:23 || → &&': HARMLESS_OUTSIDE,
    '9:11 next < 0 → false': HARMLESS_OUTSIDE,
    '9:23 next >= arr.length → false': HARMLESS_OUTSIDE,
  },
} satisfies Programs;
