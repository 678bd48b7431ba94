import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'two-counts', title: 'Two running counts' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'no-way-to-stand-still',
      verdict: 'wrong-answer',
      hint: 'Your answers are those for one step fewer. Check where you start: the floor counts as 1 way, so two steps have 2.',
      program: { solution: 'two-counts', find: 'below = 1', replace: 'below = 0' },
    },
    {
      id: 'ignores-order',
      verdict: 'wrong-answer',
      hint: 'You count only how many moves of 2 there can be. Their order matters too: 1+2 and 2+1 are different ways.',
      program: 'function climbStairs(n) { return Math.floor(n / 2) + 1; }',
    },
    {
      id: 'doubles-each-step',
      verdict: 'wrong-answer',
      hint: 'Your count doubles with each step. The two moves do not leave the same number of steps, so they do not lead to equally many ways.',
      program: 'function climbStairs(n) { return 2 ** (n - 1); }',
    },
    {
      id: 'adds-one-for-the-move',
      verdict: 'wrong-answer',
      hint: 'You add 1 at each step. A move makes an existing way longer, and does not make a new one.',
      program: { solution: 'two-counts', find: 'below + current', replace: 'below + current + 1' },
    },
    {
      id: 'may-overshoot',
      verdict: 'wrong-answer',
      hint: 'Your answers are those for one step more, as happens when going past the top counts as a way. The moves must add up to exactly `n`.',
      program: { solution: 'brute-force', find: 'n <= 1', replace: 'n <= 0' },
    },
  ],
} satisfies Programs;
