import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'walk-from-starts', title: 'Walk from each start' },
    { id: 'sorting', title: 'Sorting' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'repeat-ends-the-run',
      verdict: 'wrong-answer',
      hint: 'A repeated value ends your run. Skip the copy, and go on counting.',
      program: { solution: 'sorting', find: '[...new Set(nums)]', replace: 'nums' },
    },
    {
      id: 'repeat-extends-the-run',
      verdict: 'wrong-answer',
      hint: 'You count each copy of a value as a step of the run. It counts once.',
      program: `function longestConsecutive(nums) {
  nums.sort((a, b) => a - b);
  let best = 0;
  let length = 0;
  for (let i = 0; i < nums.length; i++) {
    length = nums[i] - nums[i - 1] <= 1 ? length + 1 : 1;
    best = Math.max(best, length);
  }
  return best;
}`,
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'Your values are sorted as text, which puts 10 before 9 and -1 before -2. Compare them as numbers.',
      program: { solution: 'sorting', find: '(a, b) => a - b', replace: '' },
    },
    {
      id: 'needs-list-order',
      verdict: 'wrong-answer',
      hint: 'You only find runs that stand in the list in rising order. Their values may come in any order.',
      program: `function longestConsecutive(nums) {
  const endingAt = new Map();
  let best = 0;
  for (const num of nums) {
    endingAt.set(num, (endingAt.get(num - 1) ?? 0) + 1);
    best = Math.max(best, endingAt.get(num));
  }
  return best;
}`,
    },
    {
      id: 'counts-across-gaps',
      verdict: 'wrong-answer',
      hint: 'You add up the steps of all the runs. Start counting afresh at each gap.',
      program: { solution: 'sorting', find: 'length + 1 : 1', replace: 'length + 1 : length || 1' },
    },
    {
      id: 'empty-list-gives-one',
      verdict: 'wrong-answer',
      hint: 'An empty list has no run, so its answer is 0.',
      program: { solution: 'walk-from-starts', find: 'best = 0', replace: 'best = 1' },
    },
  ],
  equivalent: {
    '7:18 1 → 0': 'The first value is in the set, so the loop’s first turn makes the length 1.',
  },
} satisfies Programs;
