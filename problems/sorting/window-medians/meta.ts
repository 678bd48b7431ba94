import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Window Medians',
  knownAs: 'Sliding Window Median',
  cses: 1076,
  order: 6,
  difficulty: 'hard',
  tags: ['two heaps', 'multiset', 'sliding window', 'lazy deletion', 'standard input'],
  summary: 'Give the median of every window as it slides along a list.',
} satisfies Meta;
