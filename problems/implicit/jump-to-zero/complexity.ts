import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `arr`',
  most: MAX_LENGTH,
  families: {
    'short jumps to the right end': (n) => [times(n, (at) => Number(at < n - 1)), 0],
    'short jumps to the left end': (n) => [times(n, (at) => Number(at > 0)), n - 1],
  },
  solutions: {
    bfs: {
      time: 'n',
      space: 'n',
      hint: 'A second visit to a board offers nothing new, so mark each in a way that can be looked up at once, and never clear the marks.',
    },
    dfs: { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
