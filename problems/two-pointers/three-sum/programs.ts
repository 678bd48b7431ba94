import type { Programs } from '../../../judge/problem/definition.ts';

const SKIP_SECOND = 'while (left < right && nums[left] === second) left++;';

export default {
  solutions: [
    { id: 'sort-and-close-in', title: 'Sort and close in' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'repeats-the-first-value',
      verdict: 'wrong-answer',
      hint: 'Each copy of a first value finds the same triples again. Skip one that equals the value before it.',
      program: {
        solution: 'sort-and-close-in',
        find: 'if (first === nums[i - 1]) continue;',
        replace: '',
      },
    },
    {
      id: 'repeats-the-pair',
      verdict: 'wrong-answer',
      hint: 'After a match, copies of the same two values match again. Step past them all.',
      program: {
        solution: 'sort-and-close-in',
        find: SKIP_SECOND,
        replace: 'left++;\n        right--;',
      },
    },
    {
      id: 'one-triple-for-each-first-value',
      verdict: 'wrong-answer',
      hint: 'You stop at the first pair that fits a value. There may be more, further in.',
      program: { solution: 'sort-and-close-in', find: SKIP_SECOND, replace: 'break;' },
    },
    {
      id: 'skips-to-the-last-copy',
      verdict: 'wrong-answer',
      hint: 'You miss triples whose two smallest values are equal. Start from the first copy of a value, not the last.',
      program: { solution: 'sort-and-close-in', find: 'nums[i - 1]', replace: 'nums[i + 1]' },
    },
    {
      id: 'removes-repeats-first',
      verdict: 'wrong-answer',
      hint: 'You miss every triple that has a value twice. That is allowed when the list has it twice.',
      program: {
        solution: 'sort-and-close-in',
        find: 'nums.sort',
        replace: 'nums = [...new Set(nums)].sort',
      },
    },
    {
      id: 'uses-an-item-twice',
      verdict: 'wrong-answer',
      hint: 'One item serves as two of the three. Look for the other two only after the first.',
      program: { solution: 'sort-and-close-in', find: 'left = i + 1', replace: 'left = i' },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'Your list is sorted as text, which puts -1 before -2. Compare the values as numbers.',
      program: { solution: 'sort-and-close-in', find: '(a, b) => a - b', replace: '' },
    },
  ],
  equivalent: {
    '6:17 0 → 1': 'The guard only saves time: a positive first value finds no triple.',
    '6:9 guard dropped': 'The guard only saves time: a positive first value finds no triple.',
    '19:23 < → <=':
      'The skipping ends at another value or past the list, and once left reaches right the search is over.',
    '19:16 left < right → true':
      'The skipping ends at another value or past the list, and once left reaches right the search is over.',
  },
} satisfies Programs;
