import type { Programs } from '../../../judge/problem/definition.ts';
import idaStar from './solutions/ida-star.js?raw';

// With no test of parity it fails on an example, and not after dozens of slow cases.
const blindDeepening = idaStar
  .replace('if (!isSolvable(tiles)) return -1;', '')
  .replace('estimate > spare', 'spare < 0');

export default {
  solutions: [
    { id: 'ida-star', title: 'IDA*' },
    { id: 'a-star', title: 'A*' },
    { id: 'no-estimate', title: 'Deepening with no estimate', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'ignores-gap-row',
      verdict: 'wrong-answer',
      hint: 'You give up on boards that can be solved. On a board four wide, a slide up or down turns an even count of wrong pairs into an odd one, so the row of the gap must be counted too.',
      program: { solution: 'a-star', find: '(inversions + rowsBelowGap)', replace: 'inversions' },
    },
    {
      id: 'estimate-is-answer',
      verdict: 'wrong-answer',
      hint: 'Manhattan distance is only a lower bound. Tiles get in one another’s way, so the true count has to be searched for.',
      program: {
        solution: 'a-star',
        find: 'offer(board.flat(), 0);',
        replace: 'return estimate(board.flat());',
      },
    },
    {
      id: 'overestimates',
      verdict: 'wrong-answer',
      hint: 'Some answers are too large, as happens when an estimate can exceed the slides that remain. Count rows and columns apart: places 1 and 5 are one slide from each other, not four.',
      program: {
        solution: 'a-star',
        find: 'apart(place, tile - 1)',
        replace: 'Math.abs(place - (tile - 1))',
      },
    },
    {
      id: 'keeps-first-route',
      verdict: 'wrong-answer',
      hint: 'Some answers are too large. Unlike BFS, this search may first find a board by a longer route. Remember the fewest slides to each board, and take it up again when you beat them.',
      program: { solution: 'a-star', find: ' && fewest.get(key) <= slides', replace: '' },
    },
    {
      id: 'stops-short',
      verdict: 'wrong-answer',
      hint: 'A board may need exactly 30 slides. Let your bound reach 30.',
      program: {
        solution: 'ida-star',
        find: 'return bound;',
        replace: 'return bound < 30 ? bound : -1;',
      },
    },
    {
      id: 'no-estimate',
      verdict: 'time-limit',
      hint: 'The number of boards about doubles with each slide, so a search that spreads evenly cannot get 30 slides deep. Steer it with an estimate of the slides that remain, such as the Manhattan distance, and rule out unsolvable boards before you search.',
      program: blindDeepening,
    },
  ],
  equivalent: {
    '19:19 - → +': 'A sum and a difference are both odd or both even.',
    '35:30 + → -': 'The steps are symmetric from top to bottom.',
    '36:29 + → -': 'The steps are symmetric from left to right.',
    '43:43 0 → 1': 'The search is told where the gap is, and never reads what stands there.',
    '57:69 2 → 1':
      'The extra rounds all fail, because no solution has a length of the other parity.',
  },
} satisfies Programs;
