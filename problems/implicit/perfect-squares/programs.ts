import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'table', title: 'A table of smaller sums' },
  ],
  mistakes: [
    {
      id: 'greedy',
      verdict: 'wrong-answer',
      hint: 'The largest coin that fits is not always a good choice: 18 is 9 + 9, which beats 16 + 1 + 1. Try every coin.',
      program: `function numSquares(n) {
  let coins = 0;
  for (let owed = n; owed > 0; coins++) owed -= Math.floor(Math.sqrt(owed)) ** 2;
  return coins;
}`,
    },
    {
      id: 'last-coin-uncounted',
      verdict: 'wrong-answer',
      hint: 'Every answer is one too small. The coin that brings the debt to 0 counts too.',
      program: { solution: 'bfs', find: 'return coins + 1;', replace: 'return coins;' },
    },
    {
      id: 'misses-whole-sum',
      verdict: 'wrong-answer',
      hint: 'If `n` is a square, one coin pays it. Your coins stop just short of `n`: compare with `<=`.',
      program: {
        solution: 'table',
        find: 'side * side <= sum',
        replace: 'side * side <= sum && side * side < Math.max(n, 2)',
      },
    },
    {
      id: 'each-coin-once',
      verdict: 'wrong-answer',
      hint: 'A coin may be used any number of times: 8 is 4 + 4.',
      program: `function numSquares(n) {
  const fewest = [0, ...Array(n).fill(n)];
  for (let side = 1; side * side <= n; side++) {
    for (let sum = n; sum >= side * side; sum--) {
      fewest[sum] = Math.min(fewest[sum], fewest[sum - side * side] + 1);
    }
  }
  return fewest[n];
}`,
    },
    {
      id: 'half-of-legendre',
      verdict: 'wrong-answer',
      hint: 'Sums of the form `8m + 7` need four squares, and so do those sums times 4, 16, 64 and so on. The first that you miss is 28.',
      program: `function numSquares(n) {
  if (Number.isInteger(Math.sqrt(n))) return 1;
  for (let side = 1; side * side < n; side++) {
    if (Number.isInteger(Math.sqrt(n - side * side))) return 2;
  }
  return n % 8 === 7 ? 4 : 3;
}`,
    },
  ],
  equivalent: {
    '7:21 1 → 0': 'A coin of 0 leaves the same amount, which is already seen.',
  },
} satisfies Programs;
