import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'hash-set', title: 'Hash set' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'neighbours-only',
      verdict: 'wrong-answer',
      hint: 'You only notice copies that stand side by side. They may be any distance apart.',
      program: `function containsDuplicate(nums) {
  return nums.some((num, i) => num === nums[i + 1]);
}`,
    },
    {
      id: 'matches-itself',
      verdict: 'wrong-answer',
      hint: 'You always answer `true`. Is each item being compared with itself, or added before it is looked up?',
      program: { solution: 'brute-force', find: 'j = i + 1', replace: 'j = i' },
    },
    {
      id: 'zero-is-falsy',
      verdict: 'wrong-answer',
      hint: 'You miss a repeated 0. It is falsy, so ask whether the key is there, not whether the value is truthy.',
      program: { solution: 'hash-set', find: 'seen.has(num)', replace: 'num && seen.has(num)' },
    },
    {
      id: 'exactly-twice',
      verdict: 'wrong-answer',
      hint: 'A value that occurs three times or more is a repeat too.',
      program: `function containsDuplicate(nums) {
  const counts = new Map();
  for (const num of nums) counts.set(num, (counts.get(num) ?? 0) + 1);
  return [...counts.values()].includes(2);
}`,
    },
    {
      id: 'ignores-sign',
      verdict: 'wrong-answer',
      hint: 'You take a value and its negative for copies. They are different values.',
      program: { solution: 'hash-set', find: 'of nums', replace: 'of nums.map(Math.abs)' },
    },
  ],
} satisfies Programs;
