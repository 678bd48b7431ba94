import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'buckets', title: 'Buckets' },
    { id: 'sort-by-count', title: 'Sort by count' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'k-as-a-threshold',
      verdict: 'wrong-answer',
      hint: 'You return the values that occur at least `k` times. `k` is how many values to return.',
      program: {
        solution: 'sort-by-count',
        find: 'values.slice(0, k)',
        replace: 'values.filter((value) => counts.get(value) >= k)',
      },
    },
    {
      id: 'largest-values',
      verdict: 'wrong-answer',
      hint: 'You return the largest values. Rank them by their counts.',
      program: {
        solution: 'sort-by-count',
        find: 'counts.get(b) - counts.get(a)',
        replace: 'b - a',
      },
    },
    {
      id: 'rarest-values',
      verdict: 'wrong-answer',
      hint: 'You return the rarest values. Take from the other end of the order.',
      program: {
        solution: 'sort-by-count',
        find: 'counts.get(b) - counts.get(a)',
        replace: 'counts.get(a) - counts.get(b)',
      },
    },
    {
      id: 'one-value-for-each-count',
      verdict: 'wrong-answer',
      hint: 'Of the values that have the same count, you keep only one. Keep a list for each count.',
      program: {
        solution: 'buckets',
        find: 'buckets[count].push(num)',
        replace: 'buckets[count] = [num]',
      },
    },
    {
      id: 'counts-sorted-as-text',
      verdict: 'wrong-answer',
      hint: 'Your counts are ordered as text, where 10 comes before 9. Compare them as numbers.',
      program: {
        solution: 'sort-by-count',
        find: 'counts.get(b) - counts.get(a)',
        replace: '(String(counts.get(b)) > String(counts.get(a)) ? 1 : -1)',
      },
    },
    {
      id: 'returns-strings',
      verdict: 'wrong-answer',
      hint: 'You have the right values, but as strings, which is what an object makes of its keys. Turn them back into numbers.',
      program: {
        solution: 'sort-by-count',
        find: 'slice(0, k)',
        replace: 'slice(0, k).map(String)',
      },
    },
  ],
} satisfies Programs;
