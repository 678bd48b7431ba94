import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [{ id: 'bfs', title: 'BFS over cells and keys' }],
  mistakes: [
    {
      id: 'cell-seen-once',
      verdict: 'wrong-answer',
      hint: 'A new key makes it worth entering a cell again. Mark the cell together with the keys held, not the cell alone.',
      program: {
        solution: 'bfs',
        find: 'seen[r][c].has(nowHeld)',
        replace: 'seen[r][c].size > 0',
      },
    },
    {
      id: 'ignores-doors',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of a building whose doors are all open. Check the test for a held key. In JavaScript, `held & bit === 0` needs brackets, as in `(held & bit) === 0`.',
      program: {
        solution: 'bfs',
        find: '(held & (1 << door)) === 0',
        replace: 'held & (1 << door) === 0',
      },
    },
    {
      id: 'only-door-a-opens',
      verdict: 'wrong-answer',
      hint: 'Only door `A` ever opens for you. `held & bit` gives the bit itself, such as 2 or 4, so compare it with 0 and not with 1.',
      program: {
        solution: 'bfs',
        find: '(held & (1 << door)) === 0',
        replace: '(held & (1 << door)) !== 1',
      },
    },
    {
      id: 'toggles-key',
      verdict: 'wrong-answer',
      hint: 'Walking over the cell of a key a second time must change nothing. Set its bit with `|`, because `^` clears it again.',
      program: { solution: 'bfs', find: 'held | (1 << key)', replace: 'held ^ (1 << key)' },
    },
    {
      id: 'always-six-keys',
      verdict: 'wrong-answer',
      hint: 'There may be fewer than six keys. Work out the full set from the keys that are in the grid.',
      program: { solution: 'bfs', find: 'held === allKeys', replace: 'held === 63' },
    },
    {
      id: 'depth-cap',
      verdict: 'wrong-answer',
      hint: 'A shortest walk may cross the same cells once for each key, so it can have more steps than the grid has cells. Stop when the queue is empty, not at a fixed depth.',
      program: {
        solution: 'bfs',
        find: 'level.length > 0',
        replace: 'steps <= grid.length * grid[0].length',
      },
    },
  ],
  equivalent: {
    '11:17 0 → 1': 'Key `a` is always there, so bit 0 is set anyway.',
    '28:25 + → -': 'Up and down swap places, and both are still tried.',
    '29:25 + → -': 'Left and right swap places, and both are still tried.',
  },
} satisfies Programs;
