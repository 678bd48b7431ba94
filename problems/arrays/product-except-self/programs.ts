import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'prefix-suffix', title: 'Prefix and suffix products' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'divides-by-zero',
      verdict: 'wrong-answer',
      hint: 'Dividing the whole product cannot take a zero back out of it. Multiply what is before each index by what is after it.',
      program: `function productExceptSelf(nums) {
  const product = nums.reduce((a, b) => a * b);
  return nums.map((num) => product / num);
}`,
    },
    {
      id: 'zero-wipes-out-everything',
      verdict: 'wrong-answer',
      hint: 'A lone zero is left out of its own answer, which is the product of all the other items.',
      program: `function productExceptSelf(nums) {
  const product = nums.reduce((a, b) => a * b);
  return nums.map((num) => (num === 0 ? 0 : product / num));
}`,
    },
    {
      id: 'two-zeros-as-one',
      verdict: 'wrong-answer',
      hint: 'You leave all the zeros out together. With two or more, every answer still includes one.',
      program: `function productExceptSelf(nums) {
  const product = nums.reduce((a, b) => a * (b || 1), 1);
  const hasZero = nums.includes(0);
  return nums.map((num) => (num === 0 ? product : hasZero ? 0 : product / num));
}`,
    },
    {
      id: 'skips-equal-values',
      verdict: 'wrong-answer',
      hint: 'You leave out every item that equals `nums[i]`. Leave out only the one at index `i`.',
      program: `function productExceptSelf(nums) {
  return nums.map((own) => nums.filter((num) => num !== own).reduce((a, b) => a * b, 1));
}`,
    },
    {
      id: 'includes-itself',
      verdict: 'wrong-answer',
      hint: 'Each answer includes its own item. Use the running product before you multiply that item in.',
      program: { solution: 'prefix-suffix', find: 'push(before)', replace: 'push(before * num)' },
    },
  ],
} satisfies Programs;
