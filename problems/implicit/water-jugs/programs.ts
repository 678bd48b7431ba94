import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'gcd', title: 'Greatest common divisor' },
  ],
  mistakes: [
    {
      id: 'one-jug-only',
      verdict: 'wrong-answer',
      hint: 'The water in both jugs counts together, so the target may be more than either jug holds.',
      program: {
        solution: 'bfs',
        find: 'total === target',
        replace: 'a === target || b === target',
      },
    },
    {
      id: 'never-empties',
      verdict: 'wrong-answer',
      hint: 'You may tip a jug out on the ground. Without that, the total can only grow, and most amounts are out of reach.',
      program: { solution: 'bfs', find: '[0, b],\n      [a, 0],', replace: '' },
    },
    {
      id: 'joined-key',
      verdict: 'wrong-answer',
      hint: 'Two states share a key: with nothing between the amounts, both (1, 12) and (11, 2) become `"112"`. Put a comma between them.',
      program: { solution: 'bfs', find: "next.join(',')", replace: "next.join('')" },
    },
    {
      id: 'ignores-capacity',
      verdict: 'wrong-answer',
      hint: 'The water must be in the jugs at the end, so a target above `x + y` cannot be measured, whatever divides it.',
      program: { solution: 'gcd', find: 'target <= x + y && ', replace: '' },
    },
    {
      id: 'never-both-full',
      verdict: 'wrong-answer',
      hint: 'Both jugs may be full at once, so a target of exactly `x + y` can be measured.',
      program: { solution: 'gcd', find: 'target <= x + y', replace: 'target < x + y' },
    },
  ],
} satisfies Programs;
