import type { Programs } from '../../../judge/problem/definition.ts';

const KEY = "[...word].sort().join('')";

export default {
  solutions: [
    { id: 'sorted-key', title: 'Sorted key' },
    { id: 'count-key', title: 'Count key' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'set-of-letters',
      verdict: 'wrong-answer',
      hint: 'You group strings by which letters they hold. How often each occurs matters too.',
      program: { solution: 'sorted-key', find: KEY, replace: "[...new Set(word)].sort().join('')" },
    },
    {
      id: 'sum-of-codes',
      verdict: 'wrong-answer',
      hint: 'Strings that are not anagrams can have the same sum of codes, as `"ad"` and `"bc"` do.',
      program: {
        solution: 'sorted-key',
        find: KEY,
        replace: '[...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0)',
      },
    },
    {
      id: 'counts-run-together',
      verdict: 'wrong-answer',
      hint: 'Counts of 10 or more make your key ambiguous: 1 and 11 read like 11 and 1. Put a separator between them.',
      program: { solution: 'count-key', find: "join(',')", replace: "join('')" },
    },
    {
      id: 'array-as-key',
      verdict: 'wrong-answer',
      hint: 'Each string gets a group of its own. Do anagrams get equal keys? A `Map` tells two arrays apart even when they hold the same items.',
      program: { solution: 'sorted-key', find: KEY, replace: '[...word].sort()' },
    },
    {
      id: 'drops-copies',
      verdict: 'wrong-answer',
      hint: 'A string that is listed twice must stand in its group twice.',
      program: { solution: 'sorted-key', find: 'of strs', replace: 'of new Set(strs)' },
    },
    {
      id: 'drops-empty-strings',
      verdict: 'wrong-answer',
      hint: 'Empty strings are lost. They are anagrams of one another, and form a group.',
      program: { solution: 'sorted-key', find: 'of strs', replace: 'of strs.filter(Boolean)' },
    },
  ],
} satisfies Programs;
