import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'two-mirrors', title: 'Transpose and reverse' },
    { id: 'four-at-a-time', title: 'Four at a time' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'anticlockwise',
      verdict: 'wrong-answer',
      hint: 'You turn the matrix anticlockwise. The top row must become the right-hand column.',
      program: {
        solution: 'two-mirrors',
        find: 'for (const row of matrix) row.reverse();',
        replace: 'matrix.reverse();',
      },
    },
    {
      id: 'only-transposes',
      verdict: 'wrong-answer',
      hint: 'Your rows become columns, but as a mirror image. Reverse each row afterwards.',
      program: {
        solution: 'two-mirrors',
        find: 'for (const row of matrix) row.reverse();',
        replace: '',
      },
    },
    {
      id: 'swaps-twice',
      verdict: 'wrong-answer',
      hint: 'Your rows are reversed but never become columns. A transpose that visits every cell swaps each pair twice, so keep to one side of the diagonal.',
      program: { solution: 'two-mirrors', find: 'c < r', replace: 'c < matrix.length' },
    },
    {
      id: 'shallow-copy',
      verdict: 'wrong-answer',
      hint: 'You read cells that you have already overwritten. A copy of the outer list still shares its rows with the matrix.',
      program: {
        solution: 'brute-force',
        find: 'matrix.map((row) => [...row])',
        replace: '[...matrix]',
      },
    },
    {
      id: 'turns-a-copy',
      verdict: 'wrong-answer',
      hint: 'The matrix is unchanged after your call. Returning a new one, or assigning one to the parameter, does not alter the caller’s. Write into its cells.',
      program: `function rotate(matrix) {
  matrix = matrix.map((_, c) => matrix.map((row) => row[c]).reverse());
  return matrix;
}`,
    },
    {
      id: 'skips-the-middle',
      verdict: 'wrong-answer',
      hint: 'When the side is odd, the middle row and column do not move. The quarter that you walk must take in one arm of that cross.',
      program: { solution: 'four-at-a-time', find: 'Math.ceil', replace: 'Math.floor' },
    },
  ],
  equivalent: {
    '2:16 1 → 0': 'Row 0 has no cell below the diagonal.',
    '4:25 < → <=': 'A cell on the diagonal is swapped with itself.',
  },
} satisfies Programs;
