import { type Random, times } from '../../kit/index.ts';
import { type Call, callsOn } from '../../kit/operations.ts';
import { wordAt } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_CALLS } from './definition.ts';

/** Each question fails only at its last letter. */
function nearMisses(n: number, random: Random): Args {
  const stems = random.shuffle(times(n >> 2, (i) => wordAt(i, 'abcd', 7)));
  return callsOn('Trie', [
    ...stems.flatMap((stem): Call<string>[] => [
      ['insert', `${stem}e`],
      ['insert', `${stem}f`],
    ]),
    ...stems.flatMap((stem): Call<string>[] => [
      ['search', `${stem}z`],
      ['startsWith', `${stem}z`],
    ]),
  ]);
}

export default {
  kind: 'growing',
  n: 'the number of calls, on words whose length L stays the same',
  most: MAX_CALLS - 1,
  families: {
    'questions about words that are nearly there': nearMisses,
  },
  solutions: {
    trie: {
      time: ['n', 'n × L'],
      space: ['n', 'n × L'],
      hint: 'Group the words by their first letter, then by their second, and so on, and a question never meets the other words.',
    },
    'prefix-set': { time: ['n', 'n × L²'], space: ['n', 'n × L²'] },
    'brute-force': { time: ['n²', 'n² × L'], space: ['n', 'n × L'] },
  },
} satisfies Scaling<Args>;
