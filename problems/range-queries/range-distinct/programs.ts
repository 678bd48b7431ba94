import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'sweep-the-ends', title: 'Sweep the right ends, with a Fenwick tree' },
    { id: 'set-of-each-range', title: 'Make a set of each range', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'sorted-answers',
      verdict: 'wrong-answer',
      hint: 'Your answers are right, but in the order that you worked them out. Keep each query’s index, and print them in the order asked.',
      program: {
        solution: 'sweep-the-ends',
        find: "answers.join('\\n')",
        replace: "endingAt.flat().map(({ id }) => answers[id]).join('\\n')",
      },
    },
    {
      id: 'repeated-query-lost',
      verdict: 'wrong-answer',
      hint: 'A query that is asked twice is answered only once. Tell queries apart by their index, not by their ends.',
      program: {
        solution: 'sweep-the-ends',
        find: 'answers[id] =',
        replace: 'answers[endingAt[b].findLast((other) => other.a === a).id] =',
      },
    },
    {
      id: 'difference-of-prefixes',
      verdict: 'wrong-answer',
      hint: 'You count the values that appear for the first time in the range. One that also came before `a` still counts, so the counts of two prefixes cannot be subtracted.',
      program: {
        solution: 'set-of-each-range',
        find: 'new Set(x.slice(a - 1, b)).size',
        replace: 'new Set(x.slice(0, b)).size - new Set(x.slice(0, a - 1)).size',
      },
    },
    {
      id: 'answers-after-the-sweep',
      verdict: 'wrong-answer',
      hint: 'You miss the values that come again after `b`. Answer each query when the sweep is at its right end, before later copies move the marks.',
      program: {
        solution: 'set-of-each-range',
        find: 'new Set(x.slice(a - 1, b)).size',
        replace: 'new Set(x.slice(a - 1)).size - new Set(x.slice(b)).size',
      },
    },
    {
      id: 'unordered-map',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'These values fall into one bucket of an `unordered_map`, so each look-up reads thousands of them. Use `map`, or sort the positions by value.',
      program: {
        solution: 'sweep-the-ends',
        find: 'map<int, int> latest',
        replace: 'unordered_map<int, int> latest',
      },
    },
    {
      id: 'python-dict',
      verdict: 'time-limit',
      language: 'py',
      hint: 'These values collide in a `dict` of integers, so each look-up passes thousands of them. Sort the positions by value, or XOR each key with one random number.',
      program: {
        solution: 'sweep-the-ends',
        find: `    for i, j in pairwise(sorted(range(1, n + 1), key=lambda i: x[i])):
        if x[i] == x[j]:
            previous[j] = i`,
        replace: `    latest = {}
    for i in range(1, n + 1):
        previous[i] = latest.get(x[i], 0)
        latest[x[i]] = i`,
      },
    },
    {
      id: 'hash-map',
      verdict: 'time-limit',
      language: 'js',
      hint: 'These values fall into one bucket of a `Map`, so each look-up reads thousands of them. Sort the positions by value, or use the values’ text as keys.',
      program: {
        solution: 'sweep-the-ends',
        find: 'const order = [...x.keys()].sort((i, j) => x[i] - x[j]);',
        replace: `const copies = new Map();
x.forEach((value, i) => (copies.has(value) ? copies.get(value).push(i) : copies.set(value, [i])));
const order = [...copies.values()].flat();`,
      },
    },
  ],
  equivalent: {
    '12:14 1 → 0': 'The extra turn compares a value with undefined.',
    '12:21 < → <=': 'The extra turn compares a value with undefined.',
    '30:13 0 → 1': 'Every prefix sum is 1 more, and each answer is the difference of two.',
    '35:35 0 → 1': 'Every answer is written over.',
  },
} satisfies Programs;
