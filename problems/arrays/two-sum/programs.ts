import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'hash-map', title: 'Hash map' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'pairs-with-itself',
      verdict: 'wrong-answer',
      hint: 'A value that is half of `target` is being paired with itself. Look for the partner only among the other items.',
      program: {
        solution: 'hash-map',
        find: 'const partner = target - nums[i];',
        replace: 'const partner = target - nums[i];\n    indexOf.set(nums[i], i);',
      },
    },
    {
      id: 'inner-loop-starts-at-i',
      verdict: 'wrong-answer',
      hint: 'Your two indices can be the same one. Start the second after the first.',
      program: { solution: 'brute-force', find: 'j = i + 1', replace: 'j = i' },
    },
    {
      id: 'index-zero-is-falsy',
      verdict: 'wrong-answer',
      hint: 'You miss the pair when it includes the first item. Index 0 is falsy, so ask whether the key is there, not whether what it holds is truthy.',
      program: {
        solution: 'hash-map',
        find: 'indexOf.has(partner)',
        replace: 'indexOf.get(partner)',
      },
    },
    {
      id: 'refuses-equal-values',
      verdict: 'wrong-answer',
      hint: 'The two indices must differ, but the two values may be equal.',
      program: {
        solution: 'hash-map',
        find: 'indexOf.has(partner)',
        replace: 'partner !== nums[i] && indexOf.has(partner)',
      },
    },
    {
      id: 'skips-large-values',
      verdict: 'wrong-answer',
      hint: 'A value above `target` can still be in the pair, because its partner may be negative.',
      program: {
        solution: 'hash-map',
        find: 'const partner',
        replace: 'if (nums[i] > target) continue;\n    const partner',
      },
    },
    {
      id: 'returns-values',
      verdict: 'wrong-answer',
      hint: 'You found the right two values. Return their indices.',
      program: {
        solution: 'hash-map',
        find: '[indexOf.get(partner), i]',
        replace: '[partner, nums[i]]',
      },
    },
    {
      id: 'indices-after-sorting',
      verdict: 'wrong-answer',
      hint: 'Your indices are places in the sorted list. Keep each value’s original index with it when you sort.',
      program: {
        solution: 'hash-map',
        find: 'const indexOf',
        replace: 'nums.sort((a, b) => a - b);\n  const indexOf',
      },
    },
  ],
  equivalent: { '3:23 < → <=': 'A pair exists, so the loop returns before it reaches the end.' },
} satisfies Programs;
