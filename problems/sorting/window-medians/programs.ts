import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'two-halves', title: 'A lower and an upper half' },
    { id: 'sort-each-window', title: 'Sort each window', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'upper-median',
      verdict: 'wrong-answer',
      hint: 'When `k` is even you print the higher of the two middle values. The lower one is wanted.',
      program: {
        solution: 'sort-each-window',
        find: '(window.length - 1) >> 1',
        replace: 'k >> 1',
      },
    },
    {
      id: 'mean-of-the-middle',
      verdict: 'wrong-answer',
      hint: 'When `k` is even you print the mean of the two middle values. Here the median is the lower one.',
      program: {
        solution: 'sort-each-window',
        find: 'window[(window.length - 1) >> 1]',
        replace: '(window[(k - 1) >> 1] + window[k >> 1]) / 2',
      },
    },
    {
      id: 'repeats-count-once',
      verdict: 'wrong-answer',
      hint: 'A value that is in the window twice counts only once. Keep every copy: use a multiset, or pair each value with its position.',
      program: {
        solution: 'sort-each-window',
        find: 'x.slice(first, first + k)',
        replace: '[...new Set(x.slice(first, first + k))]',
      },
    },
    {
      id: 'stale-top',
      verdict: 'wrong-answer',
      hint: 'You print a value that has already left the window. Before you read the top of a heap, pop every item there that has left.',
      program: {
        solution: 'two-halves',
        find: 'medians.push(x[lower.top(first)])',
        replace: 'medians.push(x[lower.items[0]])',
      },
    },
    {
      id: 'misses-the-last-window',
      verdict: 'wrong-answer',
      hint: 'The last median is missing. There are `n - k + 1` windows.',
      program: { solution: 'sort-each-window', find: 'first + k <= n', replace: 'first + k < n' },
    },
  ],
  equivalent: {
    '12:10 0 → 1': 'Both sizes are 1 more, and an empty upper half has no top to be greater than.',
    '21:20 > → >=':
      'A place outside the heap holds undefined, which is above nothing and below nothing.',
    '21:12 place > 0 → true':
      'A place outside the heap holds undefined, which is above nothing and below nothing.',
    '31:9 guard dropped': 'A heap is popped only while it holds another item too.',
    '33:22 1 → 0':
      'The extra turn puts the top in its own place, or stops where the item equals it.',
    '33:33 < → <=':
      'A place outside the heap holds undefined, which is above nothing and below nothing.',
    '34:19 1 → 0':
      'A place outside the heap holds undefined, which is above nothing and below nothing.',
    '34:19 + → -':
      'A place outside the heap holds undefined, which is above nothing and below nothing.',
    '34:23 < → <=':
      'A place outside the heap holds undefined, which is above nothing and below nothing.',
    '34:11 child + 1 < items.length → true':
      'A place outside the heap holds undefined, which is above nothing and below nothing.',
    '48:41 > → >=': 'Equal values may stand in either order.',
    '49:41 < → <=': 'Equal values may stand in either order.',
    '68:26 > → >=':
      'An upper half with nothing in the window has no top, and nothing is greater than undefined.',
    '68:41 > → >=': 'A value that equals the least of the upper half may go in either.',
    '68:13 upper.size > 0 → true':
      'An upper half with nothing in the window has no top, and nothing is greater than undefined.',
    '70:33 1 → 0': 'When it moves an item up needlessly, the next line moves one back.',
    '70:33 + → -': 'When it moves an item up needlessly, the next line moves one back.',
    '70:20 > → >=': 'When it moves an item up needlessly, the next line moves one back.',
  },
} satisfies Programs;
