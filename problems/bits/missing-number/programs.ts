import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'xor', title: 'XOR' },
    { id: 'sum', title: 'Sum' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'leaves-out-n',
      verdict: 'wrong-answer',
      hint: 'The indices stop at `n - 1`, but the range goes up to `n`. XOR that in as well.',
      program: { solution: 'xor', find: 'missing = nums.length', replace: 'missing = 0' },
    },
    {
      id: 'range-from-largest',
      verdict: 'wrong-answer',
      hint: 'You go wrong when `n` itself is missing. The range ends at the length of the list, not at its largest value.',
      program: { solution: 'sum', find: 'nums.length', replace: 'Math.max(...nums)' },
    },
    {
      id: 'sums-too-few',
      verdict: 'wrong-answer',
      hint: 'Your answer is `n` too small. The range has `n + 1` numbers, and they add up to `n(n + 1) / 2`.',
      program: { solution: 'sum', find: 'n + 1', replace: 'n - 1' },
    },
    {
      id: 'only-inner-gaps',
      verdict: 'wrong-answer',
      hint: 'You go wrong when 0 is missing. That leaves no gap between two of the values.',
      program: `function missingNumber(nums) {
  nums.sort((a, b) => a - b);
  for (let i = 1; i < nums.length; i++) {
    if (nums[i] !== nums[i - 1] + 1) return nums[i] - 1;
  }
  return nums.length;
}`,
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'The values are being sorted as text, which puts 10 before 2. Compare them as numbers.',
      program: `function missingNumber(nums) {
  nums.sort();
  const at = nums.findIndex((num, i) => num !== i);
  return at < 0 ? nums.length : at;
}`,
    },
  ],
} satisfies Programs;
