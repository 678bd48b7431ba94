import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

const FIRST_CODE = 1_000_000;

export default {
  kind: 'growing',
  n: 'the length of `arr`',
  most: MAX_LENGTH,
  families: {
    // The last three differ, so the search ends only after all the other rooms.
    'rooms that share two codes': (n) => [
      times(n, (at) => FIRST_CODE + (at < n - 3 ? at % 2 : at + 2)),
    ],
    'rooms whose codes all differ': (n, random) => [
      random.shuffle(times(n, (at) => FIRST_CODE + at)),
    ],
  },
  solutions: {
    bfs: {
      time: 'n',
      space: 'n',
      hint: 'List the rooms of each code beforehand, and note that a list which has been read once has nothing more to give.',
    },
    'every-portal': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
