import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'four-borders', title: 'Four borders' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'last-row-twice',
      verdict: 'wrong-answer',
      hint: 'When a single row is left, you read it and then read it back again. Check that a row remains before you go left.',
      program: { solution: 'four-borders', find: 'top === bottom || ', replace: '' },
    },
    {
      id: 'last-column-twice',
      verdict: 'wrong-answer',
      hint: 'When a single column is left, you read down it and then up it again. Check that a column remains before you go up.',
      program: { solution: 'four-borders', find: ' || left === right', replace: '' },
    },
    {
      id: 'only-whole-rings',
      verdict: 'wrong-answer',
      hint: 'You stop when a single row or column is left in the middle. It must be read too.',
      program: {
        solution: 'four-borders',
        find: 'top <= bottom && left <= right',
        replace: 'top < bottom && left < right',
      },
    },
    {
      id: 'assumes-square',
      verdict: 'wrong-answer',
      hint: 'The matrix need not be square. Take the number of columns from a row.',
      program: { solution: 'four-borders', find: 'matrix[0].length', replace: 'matrix.length' },
    },
    {
      id: 'zero-means-read',
      verdict: 'wrong-answer',
      hint: 'You turn at a cell that holds 0, as if it had been read or lay outside. 0 is a value like any other.',
      program: `function spiralOrder(matrix) {
  const values = [];
  let [r, c, dr, dc] = [0, 0, 0, 1];
  while (values.length < matrix.length * matrix[0].length) {
    values.push(matrix[r]?.[c]);
    if (matrix[r]?.[c]) matrix[r][c] = 0;
    if (!matrix[r + dr]?.[c + dc]) [dr, dc] = [dc, -dr];
    r += dr;
    c += dc;
  }
  return values;
}`,
    },
  ],
} satisfies Programs;
