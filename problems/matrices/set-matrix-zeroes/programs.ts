import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'marks-in-place', title: 'Marks in the first row and column' },
    { id: 'two-sets', title: 'Two sets' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'zeros-spread',
      verdict: 'wrong-answer',
      hint: 'Zeros that you have just written are clearing lines of their own. Find all the original ones before you change any cell.',
      program: { solution: 'brute-force', find: 'before[r][c]', replace: 'matrix[r][c]' },
    },
    {
      id: 'marker-value',
      verdict: 'wrong-answer',
      hint: 'Cells that held -1 from the start are being cleared. Any 32-bit value may be in the matrix, so none is safe as a marker.',
      program: {
        solution: 'two-sets',
        find: 'columns.has(c))',
        replace: 'columns.has(c) || matrix[r][c] === -1)',
      },
    },
    {
      id: 'one-zero-a-row',
      verdict: 'wrong-answer',
      hint: 'You stop at the first zero of a row. Each further zero in it has a column to clear too.',
      program: {
        solution: 'two-sets',
        find: 'columns.add(c);',
        replace: 'columns.add(c);\n      break;',
      },
    },
    {
      id: 'corner-does-both',
      verdict: 'wrong-answer',
      hint: 'A zero in the first row clears your first column too, or the other way round. The corner cell cannot be the mark for both, so keep one of them apart.',
      program: {
        solution: 'marks-in-place',
        find: 'if (clearFirstRow) matrix[0].fill(0);\n  if (clearFirstColumn)',
        replace:
          'if (clearFirstRow || clearFirstColumn) matrix[0].fill(0);\n  if (clearFirstRow || clearFirstColumn)',
      },
    },
    {
      id: 'clears-marks-too-soon',
      verdict: 'wrong-answer',
      hint: 'A zero in the first row wipes out your whole matrix. That row holds the marks for the columns, so clear it last.',
      program: {
        solution: 'marks-in-place',
        find: '// Clear the rest',
        replace: 'if (clearFirstRow) matrix[0].fill(0);\n  // Clear the rest',
      },
    },
  ],
  equivalent: {
    '6:16 1 → 0':
      'A zero in the first row then marks the corner, which is cleared with that row anyway.',
    '7:18 1 → 0':
      'A zero in the first column then marks the corner, which is cleared with that column anyway.',
    '7:25 < → <=': 'There is no cell past the end of a row, so no zero is found there.',
  },
} satisfies Programs;
