import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'backtracking', title: 'Backtracking' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'reuses-cells',
      verdict: 'wrong-answer',
      hint: 'Your path can use a cell twice. Mark each cell for as long as it is on the path.',
      program: { solution: 'backtracking', find: "board[r][c] = '#';", replace: '' },
    },
    {
      id: 'never-frees-cells',
      verdict: 'wrong-answer',
      hint: 'A cell that a failed attempt has used stays closed, but the right path may need it. Free it when you back out.',
      program: { solution: 'backtracking', find: 'board[r][c] = word[i];', replace: '' },
    },
    {
      id: 'frees-only-between-starts',
      verdict: 'wrong-answer',
      hint: 'You clear your marks for each new starting cell, but not within one search. A dead end must free its cells for the next branch.',
      program: {
        solution: 'backtracking',
        find: 'board[r][c] = word[i];\n    return found;\n  }\n',
        replace:
          'if (i === 0) board = fresh.map((row) => [...row]);\n    return found;\n  }\n  const fresh = board.map((row) => [...row]);\n',
      },
    },
    {
      id: 'tries-one-start',
      verdict: 'wrong-answer',
      hint: 'You try only the first cell that holds the first letter. If it fails, go on to the others.',
      program: {
        solution: 'backtracking',
        find: 'return board.some((row, r) => row.some((_, c) => spells(r, c, 0)));',
        replace:
          'const r = board.findIndex((row) => row.includes(word[0]));\n  return r >= 0 && spells(r, board[r].indexOf(word[0]), 0);',
      },
    },
    {
      id: 'needs-a-cell-after-the-end',
      verdict: 'wrong-answer',
      hint: 'You see that the word is complete only on stepping to one more cell, and a board of one cell has none. Test for the end before you test the bounds.',
      program: {
        solution: 'backtracking',
        find: 'if (i === word.length) return true;',
        replace: 'if (i === word.length) return board[r]?.[c] !== undefined;',
      },
    },
    {
      id: 'remembers-failures',
      verdict: 'wrong-answer',
      hint: 'You remember that a cell failed at some index of the word. That depends on which cells the path had used, so another path may succeed there.',
      program: {
        solution: 'backtracking',
        find: "board[r][c] = '#';",
        replace:
          "spells.tried ??= new Set();\n    if (spells.tried.has(`${r} ${c} ${i}`)) return false;\n    spells.tried.add(`${r} ${c} ${i}`);\n    board[r][c] = '#';",
      },
    },
  ],
  equivalent: {
    '5:39 c < 0 → false': 'A column outside the board holds undefined, which is no letter.',
    '5:53 >= → >': 'A column outside the board holds undefined, which is no letter.',
    '5:48 || → &&': 'A column outside the board holds undefined, which is no letter.',
    '5:48 c >= board[r].length → false':
      'A column outside the board holds undefined, which is no letter.',
  },
} satisfies Programs;
