import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'squaring', title: 'Repeated squaring' },
    { id: 'multiply', title: 'Multiply again and again', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'zero-to-the-zero',
      verdict: 'wrong-answer',
      hint: 'You give 0 for every power of 0. Here 0⁰ is 1, so test the exponent before the base, or neither.',
      program: {
        solution: 'squaring',
        find: 'let result = 1n;',
        replace: 'if (base === 0n) return 0n;\n  let result = 1n;',
      },
    },
    {
      id: 'starts-from-the-base',
      verdict: 'wrong-answer',
      hint: 'An exponent of 0 gives you the base. Start the product from 1, and let the exponent bring in every factor.',
      program: {
        solution: 'squaring',
        find: 'let result = 1n;',
        replace: 'let result = base;\n  exponent--;',
      },
    },
    {
      id: 'rounded-products',
      verdict: 'wrong-answer',
      hint: 'Your products are rounded before they are reduced. Two remainders multiply to as much as 10¹⁸, and a double is exact only up to 2⁵³. Multiply as `BigInt`, or as whole numbers in Python.',
      program: `const [n, ...values] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
for (let query = 0; query < n; query++) {
  let [base, exponent] = values.slice(2 * query, 2 * query + 2);
  let result = 1;
  for (; exponent > 0; exponent >>= 1) {
    if (exponent & 1) result = (result * base) % 1_000_000_007;
    base = (base * base) % 1_000_000_007;
  }
  console.log(result);
}
`,
    },
    {
      id: 'result-not-reduced',
      verdict: 'wrong-answer',
      hint: 'Some of your answers are not below the modulus. Reduce the result after each multiplication, as well as the base.',
      program: {
        solution: 'squaring',
        find: '(result * base) % MODULUS',
        replace: 'result * base',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'The square of the base wraps around at 32 bits before it is reduced. A remainder fits an `int`, but a product of two needs `long long`.',
      program: { solution: 'squaring', find: 'long long base', replace: 'int base' },
    },
  ],
} satisfies Programs;
