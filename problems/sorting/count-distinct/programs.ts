import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'sort-and-count', title: 'Sort, and count the runs' },
    { id: 'list-of-seen', title: 'Keep a list of those seen', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'not-sorted',
      verdict: 'wrong-answer',
      hint: 'A value counts again when it comes back after another. Comparing neighbours finds every repeat only in a sorted list.',
      program: { solution: 'sort-and-count', find: 'x.sort((a, b) => a - b);', replace: '' },
    },
    {
      id: 'counts-the-changes',
      verdict: 'wrong-answer',
      hint: 'Your count is one too low. There is one more run than there are places where the value changes.',
      program: { solution: 'sort-and-count', find: 'runs = 1', replace: 'runs = 0' },
    },
    {
      id: 'only-those-seen-once',
      verdict: 'wrong-answer',
      hint: 'You count only the values that appear exactly once. One that is repeated counts too, as one value.',
      program: {
        solution: 'sort-and-count',
        find: 'console.log(runs)',
        replace: 'console.log(x.filter((one, i) => one !== x[i - 1] && one !== x[i + 1]).length)',
      },
    },
    {
      id: 'hash-set',
      verdict: 'time-limit',
      language: 'js',
      hint: 'These values fall into one bucket of a `Set` or `Map`, so each look-up reads thousands of them. Sort them instead.',
      program: `const [, ...x] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
console.log(new Set(x.map(Number)).size);`,
    },
    {
      id: 'python-set',
      verdict: 'time-limit',
      language: 'py',
      hint: 'These values collide in a `set` or `dict` of integers, so each look-up passes thousands of them. Sort them instead.',
      program: 'input()\nprint(len(set(map(int, input().split()))))\n',
    },
    {
      id: 'unordered-set',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'These values fall into one bucket of an `unordered_set` or `unordered_map`, so each look-up reads thousands of them. Sort them, or use `set`.',
      program: {
        solution: 'sort-and-count',
        find: 'sort(x.begin(), x.end());',
        replace: `unordered_set<int> seen;
    for (int value : x) seen.insert(value);
    x.assign(seen.begin(), seen.end());`,
      },
    },
    {
      id: 'own-quicksort',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'A quicksort whose pivot has a fixed place is quadratic on some orders, and this is one. Use `sort`, or pick the pivot at random.',
      program: {
        solution: 'sort-and-count',
        find: 'sort(x.begin(), x.end());',
        replace: `function<void(int, int)> quicksort = [&](int first, int last) {
        if (first >= last) return;
        int pivot = x[(first + last) / 2], i = first, j = last;
        while (i <= j) {
            while (x[i] < pivot) i++;
            while (x[j] > pivot) j--;
            if (i <= j) swap(x[i++], x[j--]);
        }
        quicksort(first, j);
        quicksort(i, last);
    };
    quicksort(0, n - 1);`,
      },
    },
  ],
} satisfies Programs;
