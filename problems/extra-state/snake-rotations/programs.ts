import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS over tail and direction' },
    { id: 'table', title: 'Row by row' },
  ],
  mistakes: [
    {
      id: 'turns-through-bricks',
      verdict: 'wrong-answer',
      hint: 'A turn needs the whole 2 × 2 square to be free. That includes the cell diagonally opposite the tail, where the head neither starts nor stops.',
      program: { solution: 'bfs', find: 'if (isFree(r + 1, c + 1)) ', replace: '' },
    },
    {
      id: 'no-sideways-slide',
      verdict: 'wrong-answer',
      hint: 'The snake can slide sideways. A level snake may go down, and an upright one may go right, without turning.',
      program: {
        solution: 'bfs',
        find: 'visit(r, c + 1, level, moves + 1);\n    visit(r + 1',
        replace: 'if (level) visit(r, c + 1, level, moves + 1);\n    else visit(r + 1',
      },
    },
    {
      id: 'seen-ignores-direction',
      verdict: 'wrong-answer',
      hint: 'Your snake never gets to turn. A turn leaves the tail where it is, so check that your record of seen states tells level from upright.',
      program: { solution: 'bfs', find: ',${level}', replace: '' },
    },
    {
      id: 'finishes-upright',
      verdict: 'wrong-answer',
      hint: 'It is not enough for the head to reach the last cell. The snake must finish level, with its tail at `(n - 1, n - 2)`.',
      program: {
        solution: 'bfs',
        find: 'r === n - 1 && c === n - 2',
        replace: 'r + c === 2 * n - 3',
      },
    },
    {
      id: 'slides-backwards',
      verdict: 'wrong-answer',
      hint: 'The snake slides only right or down. If the only way to the goal needs a slide up or left, the answer is `-1`.',
      program: {
        solution: 'bfs',
        find: 'visit(r + 1, c, level, moves + 1);',
        replace: `visit(r + 1, c, level, moves + 1);
    if (r > 0) visit(r - 1, c, level, moves + 1);
    if (c > 0) visit(r, c - 1, level, moves + 1);`,
      },
    },
    {
      id: 'free-turns',
      verdict: 'wrong-answer',
      hint: 'Your answers count only the slides. A turn is a move too, though the tail stays where it is.',
      program: { solution: 'bfs', find: '!level, moves + 1', replace: '!level, moves' },
    },
  ],
  equivalent: {
    '3:41 < → <=': 'A column off the floor reads as undefined, which is not 0.',
    '3:37 c < n → true': 'A column off the floor reads as undefined, which is not 0.',
  },
} satisfies Programs;
