import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SIDE } from './definition.ts';

const withZeros = (n: number, isZero: (r: number, c: number) => boolean): Args => [
  fillGrid(n, n, (r, c) => (isZero(r, c) ? 0 : 7)),
];

export default {
  kind: 'growing',
  n: 'the side of the matrix',
  most: MAX_SIDE,
  families: {
    'matrices with a quarter full of zeros': (n) => withZeros(n, (r, c) => 2 * Math.min(r, c) >= n),
    'matrices with zeros down the diagonal': (n) => withZeros(n, (r, c) => r === c),
  },
  solutions: {
    'marks-in-place': {
      time: ['n²', 'rows × columns'],
      space: '1',
      hint: 'Note first which rows and columns hold a zero, in a way that can be looked up at once, and then clear each only once.',
    },
    'two-sets': { time: ['n²', 'rows × columns'], space: ['n', 'rows + columns'] },
    'brute-force': {
      time: ['n³', 'rows × columns × (rows + columns)'],
      space: ['n²', 'rows × columns'],
    },
  },
} satisfies Scaling<Args>;
