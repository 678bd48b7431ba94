import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'table', title: 'A table of totals' },
    { id: 'every-throw', title: 'Try every throw', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'never-reduces',
      verdict: 'wrong-answer',
      hint: 'Your count is not taken modulo 10⁹ + 7. It nearly doubles with each total, so reduce it at every step.',
      program: { solution: 'table', find: 'count % MODULUS', replace: 'count' },
    },
    {
      id: 'wraps-at-32-bits',
      verdict: 'wrong-answer',
      hint: 'Six remainders can add up to about 6·10⁹, which does not fit 32 bits. Use a wider sum, or reduce after each term.',
      program: { solution: 'table', find: 'count % MODULUS', replace: '(count | 0) % MODULUS' },
    },
    {
      id: 'five-faces',
      verdict: 'wrong-answer',
      hint: 'You never throw a 6. Look at the bound of the loop over the faces.',
      program: { solution: 'table', find: 'face <= 6', replace: 'face < 6' },
    },
    {
      id: 'six-totals-assumed',
      verdict: 'runtime-error',
      language: 'py',
      hint: 'Totals below 6 go wrong. A table of `n + 1` entries then has no room for six starting values, and not every face can have been the last.',
      program: `n = int(input())
ways = [1] * (n + 1)
for total in range(1, 7):
    ways[total] = 2 ** (total - 1)
for total in range(7, n + 1):
    ways[total] = sum(ways[total - 6 : total]) % (10**9 + 7)
print(ways[n])
`,
    },
    {
      id: 'recurses-too-deep',
      verdict: 'runtime-error',
      language: 'py',
      hint: 'A recursion from `n` goes a million calls deep before its memo holds anything. Fill a table from 0 upwards.',
      program: `from functools import cache


@cache
def ways(total):
    if total <= 0:
        return int(total == 0)
    count = 0
    for face in range(1, 7):
        count += ways(total - face)
    return count % (10**9 + 7)


print(ways(int(input())))
`,
    },
  ],
} satisfies Programs;
