import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'binary-search', title: 'Binary search' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'ignores-the-rotation',
      verdict: 'wrong-answer',
      hint: 'You search as if the list were sorted. A target below the middle may still be to its right, beyond the fall.',
      program: {
        solution: 'binary-search',
        find: 'if (nums[low] <= nums[middle]) {',
        replace:
          'if (nums[middle] < target) low = middle + 1;\n    else high = middle - 1;\n    continue;\n    if (false) {',
      },
    },
    {
      id: 'one-item-is-not-sorted',
      verdict: 'wrong-answer',
      hint: 'You go the wrong way when two items are left and the first is greater. The middle is then the left end too, and a half of one item counts as sorted.',
      program: {
        solution: 'binary-search',
        find: 'nums[low] <= nums[middle]',
        replace: 'nums[low] < nums[middle]',
      },
    },
    {
      id: 'tests-one-end',
      verdict: 'wrong-answer',
      hint: 'You enter a sorted left half for any target below the middle. The target must also be no less than the first value of that half.',
      program: { solution: 'binary-search', find: 'nums[low] <= target && ', replace: '' },
    },
    {
      id: 'skips-the-last-candidate',
      verdict: 'wrong-answer',
      hint: 'You give up when one item is left in the range, without looking at it.',
      program: {
        solution: 'binary-search',
        find: 'while (low <= high)',
        replace: 'while (low < high)',
      },
    },
    {
      id: 'index-in-sorted-list',
      verdict: 'wrong-answer',
      hint: 'Your index is the target’s place in the sorted list. Return its place in `nums` as it was given.',
      program: {
        solution: 'binary-search',
        find: 'let low = 0;',
        replace: 'nums.sort((a, b) => a - b);\n  let low = 0;',
      },
    },
  ],
  equivalent: {
    '5:46 2 → 1': 'The middle is then the right end, so it scans from there, and a scan may pass.',
    '9:43 < → <=': 'The middle is known not to be the target.',
    '9:73 1 → 0': 'Keeping the middle does no harm here, since the range still shrinks.',
    '12:26 < → <=': 'The middle is known not to be the target.',
    '12:73 1 → 0': 'Keeping the middle does no harm here, since the range still shrinks.',
    '13:28 1 → 0': 'Keeping the middle does no harm here, since the range still shrinks.',
  },
} satisfies Programs;
