import { type Random, times } from '../../kit/index.ts';
import { type Call, callsOn } from '../../kit/operations.ts';
import { wordAt } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_CALLS } from './definition.ts';

/** With two letters, a dot has as many ways on at every size. Each search fails only at its end. */
function nearMisses(n: number, random: Random, patternOf: (stem: string) => string): Args {
  const stems = random.shuffle(times(n >> 1, (i) => wordAt(i, 'ab', 13)));
  return callsOn('WordDictionary', [
    ...stems.map((stem): Call<string> => ['addWord', `${stem}y`]),
    ...stems.map((stem): Call<string> => ['search', `${patternOf(stem)}z`]),
  ]);
}

export default {
  kind: 'growing',
  n: 'the number of calls, on words of L letters with at most d = 2 dots',
  most: MAX_CALLS - 1,
  families: {
    'searches with two dots': (n, random) =>
      nearMisses(n, random, (stem) => `${stem.slice(0, -2)}..`),
    'searches with no dot': (n, random) => nearMisses(n, random, (stem) => stem),
  },
  solutions: {
    trie: {
      time: ['n', 'n × 26ᵈ × L'],
      space: ['n', 'n × L'],
      hint: 'If words that start alike share their first letters, one mismatch rules them all out, and only a dot makes the search branch.',
    },
    'brute-force': { time: ['n²', 'n² × L'], space: ['n', 'n × L'] },
  },
} satisfies Scaling<Args>;
