import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'farthest-reach', title: 'Farthest reach' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'always-jumps-in-full',
      verdict: 'wrong-answer',
      hint: 'You always jump as far as is allowed. A shorter jump may land somewhere better.',
      program: {
        solution: 'brute-force',
        find: 'next = i + 1;',
        replace: 'next = i + (nums[i] || 1);',
      },
    },
    {
      id: 'jumps-from-anywhere',
      verdict: 'wrong-answer',
      hint: 'You count jumps from indices that cannot be reached. Stop when you pass the farthest reach so far.',
      program: `function canJump(nums) {
  return nums.length === 1 || nums.slice(0, -1).some((jump, i) => i + jump >= nums.length - 1);
}`,
    },
    {
      id: 'any-zero-is-fatal',
      verdict: 'wrong-answer',
      hint: 'You give up at any 0 before the end, but an earlier jump may clear it. Keep the farthest reach of all the indices so far.',
      program: {
        solution: 'farthest-reach',
        find: 'Math.max(reach, i + nums[i])',
        replace: 'i + nums[i]',
      },
    },
    {
      id: 'must-leave-the-last',
      verdict: 'wrong-answer',
      hint: 'You require a jump past the end. Landing on the last index is enough, even if it holds 0.',
      program: {
        solution: 'farthest-reach',
        find: 'return true',
        replace: 'return reach >= nums.length',
      },
    },
    {
      id: 'lands-on-the-largest',
      verdict: 'wrong-answer',
      hint: 'You jump to the largest value in range. What counts is how far it leads, which is its index plus its value.',
      program: `function canJump(nums) {
  let at = 0;
  while (at + nums[at] < nums.length - 1) {
    if (nums[at] === 0) return false;
    const options = nums.slice(at + 1, at + nums[at] + 1);
    at += 1 + options.lastIndexOf(Math.max(...options));
  }
  return true;
}`,
    },
  ],
} satisfies Programs;
