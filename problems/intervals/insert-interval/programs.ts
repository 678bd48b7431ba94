import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'one-pass', title: 'One pass' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'misses-touch-on-left',
      verdict: 'wrong-answer',
      hint: 'An interval that ends just where the new one starts shares that point with it, so they join.',
      program: { solution: 'one-pass', find: '[1] < start', replace: '[1] <= start' },
    },
    {
      id: 'misses-touch-on-right',
      verdict: 'wrong-answer',
      hint: 'An interval that starts just where the new one ends shares that point with it, so they join.',
      program: { solution: 'one-pass', find: '[0] <= end', replace: '[0] < end' },
    },
    {
      id: 'keeps-new-start',
      verdict: 'wrong-answer',
      hint: 'The joined interval can grow to the left as well. Take the least of the starts.',
      program: {
        solution: 'one-pass',
        find: 'start = Math.min(start, intervals[i][0]);',
        replace: '',
      },
    },
    {
      id: 'takes-old-end',
      verdict: 'wrong-answer',
      hint: 'The new interval may reach past the last one that it meets. Take the greater of the two ends.',
      program: {
        solution: 'one-pass',
        find: 'Math.max(end, intervals[i][1])',
        replace: 'intervals[i][1]',
      },
    },
    {
      id: 'lost-at-the-end',
      verdict: 'wrong-answer',
      hint: 'You add the new interval only on meeting one that lies after it. If there is none, it must still go in, at the end.',
      program: {
        solution: 'one-pass',
        find: 'result.push([start, end]);',
        replace: 'if (i < intervals.length) result.push([start, end]);',
      },
    },
    {
      id: 'joins-across-a-gap',
      verdict: 'wrong-answer',
      hint: '`[1,2]` and `[3,4]` share no point, so they stay apart. These are stretches of a line, not sets of whole numbers.',
      program: {
        solution: 'brute-force',
        find: 'start <= last[1]',
        replace: 'start <= last[1] + 1',
      },
    },
  ],
} satisfies Programs;
