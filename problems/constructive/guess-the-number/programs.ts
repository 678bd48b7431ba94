import type { Programs } from '../../kit/index.ts';

const solution = 'binary-search';

export default {
  solutions: [{ id: solution, title: 'Binary search' }],
  mistakes: [
    {
      id: 'counts-upwards',
      verdict: 'wrong-answer',
      hint: 'Each question rules out only one number. Ask about the middle of what is left, so that either reply rules out half.',
      program: { solution, find: 'Math.floor((low + high) / 2)', replace: 'low' },
    },
    {
      id: 'drops-the-middle-on-no',
      verdict: 'wrong-answer',
      hint: '`NO` means that x is at most y, so y itself is still possible. Keep it in the range.',
      program: { solution, find: 'high = middle;', replace: 'high = middle - 1;' },
    },
    {
      id: 'keeps-the-middle-on-yes',
      verdict: 'wrong-answer',
      hint: '`YES` rules out y itself too. If you keep it, a range of two numbers never shrinks, and you ask the same question again.',
      program: { solution, find: 'low = middle + 1;', replace: 'low = middle;' },
    },
    {
      id: 'asks-about-the-last-one',
      verdict: 'wrong-answer',
      hint: 'You ask again when only one number is left. There is no question to spare: stop as soon as the two ends meet.',
      program: { solution, find: 'low < high', replace: 'low <= high' },
    },
    {
      id: 'starts-from-zero',
      verdict: 'wrong-answer',
      hint: 'Your range starts at 0, so you come to ask about 0. Both x and y start at 1.',
      program: { solution, find: 'low = 1;', replace: 'low = 0;' },
    },
  ],
} satisfies Programs;
