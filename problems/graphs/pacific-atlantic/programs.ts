import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'uphill', title: 'Search uphill from each ocean' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'stops-on-level-ground',
      verdict: 'wrong-answer',
      hint: 'Your water stops at a neighbour of the same height. It may cross level ground.',
      program: { solution: 'brute-force', find: '> heights[r][c]', replace: '>= heights[r][c]' },
    },
    {
      id: 'downhill-from-the-ocean',
      verdict: 'wrong-answer',
      hint: 'Your water runs uphill. A search that starts at an ocean goes against the flow, so it must step to cells that are as high or higher.',
      program: { solution: 'brute-force', find: '> heights[r][c]', replace: '< heights[r][c]' },
    },
    {
      id: 'only-towards-the-ocean',
      verdict: 'wrong-answer',
      hint: 'Your water only goes up and left to the Pacific, and down and right to the Atlantic. It may have to wind away from an ocean to get there.',
      program: {
        solution: 'uphill',
        find: 'const [r, c] = stack.pop();',
        replace:
          'const [r, c] = stack.pop();\n      const step = shoreRow + shoreCol === 0 ? 1 : -1;\n      visit(r + step, c, heights[r][c]);\n      visit(r, c + step, heights[r][c]);\n      continue;',
      },
    },
    {
      id: 'marks-before-the-height-test',
      verdict: 'wrong-answer',
      hint: 'You give up on a cell for good when one neighbour is too high to climb from. A lower neighbour may still reach it, so mark it only when you enter it.',
      program: {
        solution: 'uphill',
        find: 'if (reached[r][c] || heights[r][c] < floor) return;',
        replace:
          'if (reached[r][c] !== false) return;\n      reached[r][c] = 0;\n      if (heights[r][c] < floor) return;',
      },
    },
    {
      id: 'either-ocean',
      verdict: 'wrong-answer',
      hint: 'You list the cells that reach either ocean. Keep the two sets of marks apart, and list the cells that are in both.',
      program: {
        solution: 'uphill',
        find: 'pacific[r][c] && atlantic',
        replace: 'pacific[r][c] || atlantic',
      },
    },
    {
      id: 'column-first',
      verdict: 'wrong-answer',
      hint: 'You have the right cells, but each must be written as its row, then its column.',
      program: { solution: 'uphill', find: 'cells.push([r, c])', replace: 'cells.push([c, r])' },
    },
  ],
  equivalent: {
    '16:25 < → <=': '`visit` refuses a cell outside the grid.',
    '17:25 < → <=': '`visit` refuses a cell outside the grid.',
    '32:25 < → <=': 'A column outside the grid holds undefined, which counts as not reached.',
  },
} satisfies Programs;
