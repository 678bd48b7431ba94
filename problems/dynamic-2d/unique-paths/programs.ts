import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'table', title: 'Table of cells' },
    { id: 'binomial', title: 'Choose the moves' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'counts-cells-as-moves',
      verdict: 'wrong-answer',
      hint: 'Your answers are for a grid with one more row and column. Crossing `m` rows takes only `m - 1` moves down.',
      program: {
        solution: 'brute-force',
        find: 'm === 1 || n === 1',
        replace: 'm === 0 || n === 0',
      },
    },
    {
      id: 'no-path-in-one-cell',
      verdict: 'wrong-answer',
      hint: 'A grid of one cell has one path, which makes no moves.',
      program: {
        solution: 'table',
        find: 'return paths',
        replace: 'paths[0][0] = 0;\n  return paths',
      },
    },
    {
      id: 'adds-one-for-the-move',
      verdict: 'wrong-answer',
      hint: 'You add 1 at each cell. A move makes an existing path longer, and does not make a new one.',
      program: {
        solution: 'table',
        find: 'paths[row][col - 1]',
        replace: 'paths[row][col - 1] + 1',
      },
    },
    {
      id: 'allows-diagonals',
      verdict: 'wrong-answer',
      hint: 'You also count paths with diagonal moves. A cell is entered only from above or from the left.',
      program: {
        solution: 'table',
        find: 'paths[row][col - 1]',
        replace: 'paths[row][col - 1] + paths[row - 1][col - 1]',
      },
    },
    {
      id: 'rounded-factorials',
      verdict: 'wrong-answer',
      hint: 'Your answers are very nearly right, as happens when large factorials are rounded. Multiply and divide in turns, so that the numbers stay small and whole.',
      program: `function uniquePaths(m, n) {
  const factorial = (k) => (k < 2 ? 1 : k * factorial(k - 1));
  return Math.floor(factorial(m + n - 2) / (factorial(m - 1) * factorial(n - 1)));
}`,
    },
    {
      id: 'memo-key-runs-together',
      verdict: 'wrong-answer',
      hint: 'Different cells seem to share an entry of your memo. Without a separator, 2 and 34 give the same key as 23 and 4.',
      program: `function uniquePaths(m, n, memo = {}) {
  if (m === 1 || n === 1) return 1;
  return (memo['' + m + n] ??= uniquePaths(m - 1, n, memo) + uniquePaths(m, n - 1, memo));
}`,
    },
  ],
  equivalent: { '5:29 < → <=': 'The extra column is read by no cell of the grid.' },
} satisfies Programs;
