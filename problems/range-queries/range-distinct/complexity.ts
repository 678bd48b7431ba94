import { caseOf, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { longRange, MOST } from '../../kit/value-lists.ts';
import { longValues } from '../../kit/worst-cases.ts';
import { layout } from './definition.ts';

function playedTwice(n: number, random: Random): StdioArgs {
  const songs = longValues(random, Math.ceil(n / 2));
  return caseOf(layout, {
    x: random.shuffle(times(n, (at) => songs[at >> 1])),
    queries: times(n, () => longRange(random, n)),
  });
}

export default {
  kind: 'growing',
  n: 'the number of songs, and of queries',
  most: MOST,
  families: { 'long ranges of songs that are played twice': playedTwice },
  solutions: {
    'sweep-the-ends': {
      time: ['n log n', '(n + q) log n'],
      space: ['n', 'n + q'],
      hint: 'Answer the queries in order of their right ends, and count only the last copy of each song so far.',
    },
    'set-of-each-range': {
      time: ['n²', 'n × q'],
      space: 'n',
      in: { cpp: { time: ['n² log n', 'q × n log n'] } },
    },
  },
} satisfies Scaling<StdioArgs>;
