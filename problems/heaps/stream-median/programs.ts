import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'two-heaps', title: 'Two heaps' },
    { id: 'sorted-list', title: 'A sorted list' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'rounds-the-mean',
      verdict: 'wrong-answer',
      hint: 'You round the mean of the middle two down. It may end in .5, so use true division.',
      program: {
        solution: 'two-heaps',
        find: 'this.lower[0]) / 2',
        replace: 'this.lower[0]) >> 1',
      },
    },
    {
      id: 'deals-in-turn',
      verdict: 'wrong-answer',
      hint: 'Your halves have the right sizes, but not the right numbers. Nothing in the lower half may be above anything in the upper.',
      program: {
        solution: 'two-heaps',
        find: 'heapPush(this.lower, -num);',
        replace:
          'if (this.lower.length > this.upper.length) return heapPush(this.upper, num);\n    return heapPush(this.lower, -num);',
      },
    },
    {
      id: 'forgets-to-negate',
      verdict: 'wrong-answer',
      hint: 'For an odd count your median has the wrong sign. A value that was negated on its way into a heap must be negated on its way out.',
      program: {
        solution: 'two-heaps',
        find: 'return -this.lower[0]',
        replace: 'return this.lower[0]',
      },
    },
    {
      id: 'middle-by-arrival',
      verdict: 'wrong-answer',
      hint: 'You take the middle of the numbers in the order in which they came. The median is the middle in sorted order.',
      program: { solution: 'brute-force', find: '.sort((a, b) => a - b)', replace: '' },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'Your numbers are ordered as text, in which 10 comes before 9. JavaScript’s `sort` does that unless it is given a comparison.',
      program: { solution: 'brute-force', find: '(a, b) => a - b', replace: '' },
    },
    {
      id: 'drops-repeats',
      verdict: 'wrong-answer',
      hint: 'You keep one copy of each value, but every copy counts towards the median.',
      program: {
        solution: 'brute-force',
        find: '[...this.nums]',
        replace: '[...new Set(this.nums)]',
      },
    },
  ],
  equivalent: {
    '26:25 <= → <': 'Of two equal values, either may be the higher in the heap.',
    '39:20 1 → 0': 'The extra round leaves the gap at the top, or fills it with a least value.',
    '40:17 1 → 0':
      'A missing child is undefined, so the comparison after the guard is false anyway.',
    '40:17 + → -':
      'A missing child is undefined, so the comparison after the guard is false anyway.',
    '40:21 < → <=':
      'A missing child is undefined, so the comparison after the guard is false anyway.',
    '40:9 child + 1 < heap.length → true':
      'A missing child is undefined, so the comparison after the guard is false anyway.',
    '40:54 < → <=': 'Of two equal values, either may be the higher in the heap.',
    '41:17 <= → <': 'Of two equal values, either may be the higher in the heap.',
  },
} satisfies Programs;
