import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'sort', title: 'Sort by start' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'touching-clashes',
      verdict: 'wrong-answer',
      hint: 'A meeting may start at the very time when another ends. That is no clash.',
      program: { solution: 'sort', find: '[0] < intervals', replace: '[0] <= intervals' },
    },
    {
      id: 'assumes-sorted',
      verdict: 'wrong-answer',
      hint: 'The meetings come in any order. Comparing neighbours works only once they are sorted.',
      program: { solution: 'sort', find: 'intervals.sort((a, b) => a[0] - b[0]);', replace: '' },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'The meetings are being sorted as text, which puts 10 before 9. Compare the starts as numbers.',
      program: { solution: 'sort', find: '(a, b) => a[0] - b[0]', replace: '' },
    },
    {
      id: 'misses-nested',
      verdict: 'wrong-answer',
      hint: 'You miss a clash when one meeting lies wholly within another. Only the later start and the earlier meeting’s end matter.',
      program: {
        solution: 'sort',
        find: ') return false',
        replace: ' && intervals[i][1] > intervals[i - 1][1]) return false',
      },
    },
    {
      id: 'misses-equal-starts',
      verdict: 'wrong-answer',
      hint: 'Two meetings that start at the same time clash too.',
      program: {
        solution: 'sort',
        find: ') return false',
        replace: ' && intervals[i][0] > intervals[i - 1][0]) return false',
      },
    },
    {
      id: 'empty-is-false',
      verdict: 'wrong-answer',
      hint: 'With no meetings there is no clash, so the answer is true.',
      program: { solution: 'sort', find: 'return true', replace: 'return intervals.length > 0' },
    },
  ],
  equivalent: {
    '2:37 0 → 1':
      'With no clash, one meeting starts before another ends just when it is the earlier, so the order stays. With a clash, no order passes the scan.',
  },
} satisfies Programs;
