import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'backtracking', title: 'Plain backtracking' },
    { id: 'fewest-options', title: 'Fewest options first' },
  ],
  mistakes: [
    {
      id: 'board-unchanged',
      verdict: 'wrong-answer',
      hint: 'The board ends as it began. Write into `board` itself, not a copy. Once it is full, return true all the way up, or the search will rub its own solution out again.',
      program: {
        solution: 'backtracking',
        find: 'if (fill(cell + 1)) return true;',
        replace: 'fill(cell + 1);',
      },
    },
    {
      id: 'writes-numbers',
      verdict: 'wrong-answer',
      hint: 'The cells are strings. Write `"7"`, not `7`, and remember that the two are never equal.',
      program: { solution: 'fewest-options', find: 'String(digit)', replace: 'digit' },
    },
    {
      id: 'ignores-boxes',
      verdict: 'wrong-answer',
      hint: 'Rows and columns are not enough. A digit must also be new to its 3×3 box.',
      program: {
        solution: 'backtracking',
        find: 'if (board[r][c] === digit) return false;',
        replace: '',
      },
    },
    {
      id: 'no-undo',
      verdict: 'wrong-answer',
      hint: 'When a guess fails, put `"."` back. A digit that is left behind looks like a clue to the rest of the search.',
      program: { solution: 'backtracking', find: "board[row][col] = '.';", replace: '' },
    },
    {
      id: 'never-guesses',
      verdict: 'wrong-answer',
      hint: 'Filling the cells that have only one option is not always enough. When none is left, try a digit, and be ready to take it back.',
      program: {
        solution: 'fewest-options',
        find: 'best === null) return true;',
        replace: 'best === null || best.options.length > 1) return true;',
      },
    },
  ],
  equivalent: {
    '26:23 1 → 0': 'The cell has just been filled, so the next call steps past it.',
  },
} satisfies Programs;
