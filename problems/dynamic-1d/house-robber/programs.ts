import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'two-totals', title: 'Two running totals' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'every-other-house',
      verdict: 'wrong-answer',
      hint: 'You compare the even houses with the odd ones. It can pay to skip two in a row, as in `[5,1,1,5]`.',
      program: `function rob(nums) {
  const totals = [0, 0];
  nums.forEach((cash, i) => (totals[i % 2] += cash));
  return Math.max(...totals);
}`,
    },
    {
      id: 'richest-first',
      verdict: 'wrong-answer',
      hint: 'Taking the richest house first can rule out two neighbours that together hold more.',
      program: `function rob(nums) {
  let total = 0;
  while (Math.max(...nums) > 0) {
    const at = nums.indexOf(Math.max(...nums));
    total += nums[at];
    nums.fill(0, Math.max(0, at - 1), at + 2);
  }
  return total;
}`,
    },
    {
      id: 'second-house-always-taken',
      verdict: 'wrong-answer',
      hint: 'The best from the first two houses is the larger of them, and not always the second.',
      program: {
        solution: 'brute-force',
        find: 'if (i < 0) return 0;',
        replace: 'if (i < 2) return nums[i];',
      },
    },
    {
      id: 'last-house-always-taken',
      verdict: 'wrong-answer',
      hint: 'Your total always includes the last house. The best choice may leave it alone.',
      program: {
        solution: 'brute-force',
        find: 'bestUpTo(nums.length - 1)',
        replace: 'bestUpTo(nums.length - 3) + nums.at(-1)',
      },
    },
    {
      id: 'first-house-always-taken',
      verdict: 'wrong-answer',
      hint: 'Your total always includes the first house. The best choice may start at the second.',
      program: {
        solution: 'two-totals',
        find: 'let best = 0;',
        replace: 'let best = nums.shift();\n  nums[0] = 0;',
      },
    },
  ],
} satisfies Programs;
