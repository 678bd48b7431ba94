import type { Programs } from '../../kit/index.ts';

/** A program that counts for each `x` by itself. */
const counting = (body: string) => `function countOf(x) {
${body}
  return count;
}
const [, ...sizes] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
console.log(sizes.map(countOf).join('\\n'));
`;

export default {
  solutions: [
    { id: 'sieve', title: 'A sieve' },
    { id: 'every-length', title: 'Try every length', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'root-counted-twice',
      verdict: 'wrong-answer',
      hint: 'Squares come out one too high. Divisors pair up as `d` and `x / d`, but the root pairs with itself.',
      program: counting(`  let count = 0;
  for (let d = 1; d * d <= x; d++) if (x % d === 0) count += 2;`),
    },
    {
      id: 'root-left-out',
      verdict: 'wrong-answer',
      hint: 'Squares come out one too low. The root is a divisor too, and counts once.',
      program: counting(`  let count = 0;
  for (let d = 1; d * d < x; d++) if (x % d === 0) count += 2;`),
    },
    {
      id: 'last-prime-dropped',
      verdict: 'wrong-answer',
      hint: 'Some counts are half of what they should be. If more than 1 is left after the small primes are divided out, it is one more prime factor.',
      program: counting(`  let count = 1;
  for (let prime = 2; prime * prime <= x; prime++) {
    let exponent = 0;
    for (; x % prime === 0; x /= prime) exponent++;
    count *= exponent + 1;
  }`),
    },
    {
      id: 'one-has-two',
      verdict: 'wrong-answer',
      hint: 'You give every number the two divisors 1 and itself, but for 1 those are the same.',
      program: counting(`  let count = 2;
  for (let d = 2; d * d <= x; d++) if (x % d === 0) count += d * d === x ? 1 : 2;`),
    },
    {
      id: 'not-its-own-divisor',
      verdict: 'wrong-answer',
      hint: 'Every count is one too low. Both 1 and the number itself are divisors.',
      program: {
        solution: 'sieve',
        find: 'multiple = divisor;',
        replace: 'multiple = 2 * divisor;',
      },
    },
    {
      id: 'table-one-short',
      verdict: 'runtime-error',
      language: 'py',
      hint: 'Your table ends just before 10⁶, which is itself allowed. It needs 10⁶ + 1 entries.',
      program: { solution: 'sieve', find: 'max(sizes)', replace: 'min(max(sizes), 10**6 - 1)' },
    },
  ],
} satisfies Programs;
