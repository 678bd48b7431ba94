import type { Programs } from '../../kit/index.ts';

const PRODUCT = '(((factorials[a] * inverses[b]) % MODULUS) * inverses[a - b]) % MODULUS';

export default {
  solutions: [
    { id: 'factorials', title: 'Tables of factorials' },
    { id: 'multiply-out', title: 'Multiply each one out', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'divides-remainders',
      verdict: 'wrong-answer',
      hint: 'You divide one remainder by another. That fails once a factorial has passed the modulus, from 13! on. Multiply by the inverse of the divisor.',
      program: {
        solution: 'factorials',
        find: PRODUCT,
        replace: 'factorials[a] / ((factorials[b] * factorials[a - b]) % MODULUS)',
      },
    },
    {
      id: 'no-inverse-for-zero',
      verdict: 'wrong-answer',
      hint: 'You get 0 when `b` is 0 or `a`. Those need the inverse of 0!, which is 1, so fill the table all the way down.',
      program: { solution: 'factorials', find: 'i > 0', replace: 'i > 1' },
    },
    {
      id: 'rounded-products',
      verdict: 'wrong-answer',
      hint: 'Your products are rounded before they are reduced. Two remainders multiply to as much as 10¹⁸, and a double is exact only up to 2⁵³. Multiply as `BigInt`.',
      program: {
        solution: 'factorials',
        find: PRODUCT,
        replace:
          '[factorials[a], inverses[b], inverses[a - b]].map(Number).reduce((x, y) => (x * y) % 1_000_000_007)',
      },
    },
    {
      id: 'order-matters',
      verdict: 'wrong-answer',
      hint: 'You count each jury once for every order in which it can be picked. Divide by `b!` as well.',
      program: {
        solution: 'factorials',
        find: PRODUCT,
        replace: '(factorials[a] * inverses[a - b]) % MODULUS',
      },
    },
    {
      id: 'three-at-once',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'A product of three remainders reaches 10²⁷, which overflows a `long long`. Reduce after each multiplication.',
      program: {
        solution: 'factorials',
        find: 'inverses[b] % MODULUS * inverses[a - b]',
        replace: 'inverses[b] * inverses[a - b]',
      },
    },
    {
      id: 'table-one-short',
      verdict: 'runtime-error',
      language: 'py',
      hint: 'Your tables end just before 10⁶, which is itself allowed. They need 10⁶ + 1 entries.',
      program: {
        solution: 'factorials',
        find: 'max(a for a, _ in queries)',
        replace: 'min(max(a for a, _ in queries), 10**6 - 1)',
      },
    },
  ],
  equivalent: {
    '18:66 0 → 1': 'The tables then reach 1! even where 0! would do.',
    '26:27 > → >=': 'The further turn writes at index -1, which nothing reads.',
  },
} satisfies Programs;
