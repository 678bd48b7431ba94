import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'binary-search', title: 'Binary search' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'compares-with-the-left-end',
      verdict: 'wrong-answer',
      hint: 'You go right whenever the left half rises. But if the whole range rises, its least value is at the left. Compare the middle with the right end.',
      program: { solution: 'binary-search', find: '> nums[high]', replace: '>= nums[low]' },
    },
    {
      id: 'drops-the-middle',
      verdict: 'wrong-answer',
      hint: 'You can step past the least value. A middle that is below the right end may be the answer itself, so keep it in the range.',
      program: { solution: 'binary-search', find: 'high = middle;', replace: 'high = middle - 1;' },
    },
    {
      id: 'assumes-a-fall',
      verdict: 'wrong-answer',
      hint: 'You count on the list falling somewhere. After a rotation by 0 it never does, and the first value is the least.',
      program: { solution: 'binary-search', find: '> nums[high]', replace: '>= nums[0]' },
    },
    {
      id: 'returns-the-index',
      verdict: 'wrong-answer',
      hint: 'You found the right place. Return the value there, not its index.',
      program: { solution: 'binary-search', find: 'return nums[low]', replace: 'return low' },
    },
    {
      id: 'starts-from-zero',
      verdict: 'wrong-answer',
      hint: 'You return 0 when all the values are positive. Start the least so far from an item of the list.',
      program: { solution: 'brute-force', find: 'least = nums[0]', replace: 'least = 0' },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'Your values are compared as text, in which 10 comes before 9. JavaScript’s `sort` does that unless it is given a comparison.',
      program: 'function findMin(nums) {\n  return nums.sort()[0];\n}\n',
    },
  ],
  equivalent: {
    '7:24 > → >=': 'The middle is left of the right end, and no two values are equal.',
  },
} satisfies Programs;
