import type { Scaling } from '../../kit/scaling.ts';
import { type Args, boardOf, MAX_SIDE, PLAIN } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the board',
  most: MAX_SIDE,
  reach: 128,
  families: {
    'empty boards': (n) => [boardOf(n, () => PLAIN)],
    'boards with many short snakes': (n) => [
      boardOf(n, (square) => (square % 5 === 0 ? square - 3 : PLAIN)),
    ],
  },
  solutions: {
    bfs: {
      time: 'n²',
      space: 'n²',
      hint: 'If squares are taken in order of the rolls that reach them, each needs only one visit, and only a quick look at the board.',
    },
  },
} satisfies Scaling<Args>;
