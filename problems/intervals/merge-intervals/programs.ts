import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'sort', title: 'Sort by start' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'touching-stays-apart',
      verdict: 'wrong-answer',
      hint: 'Intervals that only touch, as `[1,2]` and `[2,3]` do, share a point and must be joined.',
      program: { solution: 'sort', find: 'start <= last[1]', replace: 'start < last[1]' },
    },
    {
      id: 'joins-across-a-gap',
      verdict: 'wrong-answer',
      hint: '`[1,2]` and `[3,4]` share no point, so they stay apart. These are stretches of a line, not sets of whole numbers.',
      program: { solution: 'sort', find: 'start <= last[1]', replace: 'start <= last[1] + 1' },
    },
    {
      id: 'nested-shortens',
      verdict: 'wrong-answer',
      hint: 'An interval that lies within the current piece is cutting it short. Keep the greater of the two ends.',
      program: { solution: 'sort', find: 'Math.max(last[1], end)', replace: 'end' },
    },
    {
      id: 'assumes-sorted',
      verdict: 'wrong-answer',
      hint: 'The intervals come in any order. Sort them by start before you join neighbours.',
      program: { solution: 'sort', find: 'intervals.sort((a, b) => a[0] - b[0]);', replace: '' },
    },
    {
      id: 'sorts-by-end',
      verdict: 'wrong-answer',
      hint: 'In order of their ends, a late interval can reach back over pieces that you have finished. Sort by start.',
      program: { solution: 'sort', find: 'a[0] - b[0]', replace: 'a[1] - b[1]' },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'The intervals are being sorted as text, which puts 10 before 9. Compare the starts as numbers.',
      program: { solution: 'sort', find: '(a, b) => a[0] - b[0]', replace: '' },
    },
  ],
} satisfies Programs;
