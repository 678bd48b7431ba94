import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'pushes', title: 'BFS over pushes' },
    { id: 'zero-one', title: '0-1 BFS over steps' },
  ],
  mistakes: [
    {
      id: 'crate-seen-once',
      verdict: 'wrong-answer',
      hint: 'The crate may have to come back to a cell, with the porter on another side of it. Mark both places as seen, not the crate’s alone.',
      program: { solution: 'pushes', find: '`${ahead} from ${crate}`', replace: '`${ahead}`' },
    },
    {
      id: 'walks-through-crate',
      verdict: 'wrong-answer',
      hint: 'Your porter gets to the far side of the crate when only the crate’s own cell leads there. Treat it as a wall while walking.',
      program: {
        solution: 'pushes',
        find: '[`${crate}`]',
        replace: '',
      },
    },
    {
      id: 'porter-teleports',
      verdict: 'wrong-answer',
      hint: 'It is not enough that the cell behind the crate is floor. The porter must be able to walk there.',
      program: {
        solution: 'pushes',
        find: 'if (!canWalk(porter, behind, crate)) continue;',
        replace: '',
      },
    },
    {
      id: 'counts-steps',
      verdict: 'wrong-answer',
      hint: 'You count every step that the porter takes. Only pushes count, and walking is free.',
      program: {
        solution: 'zero-one',
        find: 'level.push([crate, to])',
        replace: 'nextLevel.push([crate, to])',
      },
    },
    {
      id: 'target-blocks-porter',
      verdict: 'wrong-answer',
      hint: 'The target is floor like any other. The porter may cross it, and may stand on it to push.',
      program: {
        solution: 'pushes',
        find: '!isFloor(r, c)',
        replace: "!isFloor(r, c) || grid[r][c] === 'T'",
      },
    },
    {
      id: 'porter-left-at-start',
      verdict: 'wrong-answer',
      hint: 'Each of your walks begins at `S`. After a push, the porter stands where the crate was, and the next walk begins there.',
      program: {
        solution: 'pushes',
        find: '[ahead, crate, pushes + 1]',
        replace: '[ahead, porter, pushes + 1]',
      },
    },
  ],
  equivalent: {
    '23:58 + → -': 'Up and down swap places in the walk, and both are still tried.',
    '23:66 + → -': 'Left and right swap places in the walk, and both are still tried.',
  },
} satisfies Programs;
