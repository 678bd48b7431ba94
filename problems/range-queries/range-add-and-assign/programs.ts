import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'lazy-segment-tree', title: 'Lazy segment tree' },
    { id: 'walk-each-range', title: 'Walk each range', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'assignment-keeps-the-add',
      verdict: 'wrong-answer',
      hint: 'An amount that was added before an assignment still reaches the items after it. An assignment must wipe out whatever its node owed.',
      program: {
        solution: 'lazy-segment-tree',
        find: 'owed[node] = 0;\n    isAssignment[node] = true;',
        replace: 'if (isAssignment[node]) owed[node] = 0;\n    isAssignment[node] = true;',
      },
    },
    {
      id: 'add-drops-the-assignment',
      verdict: 'wrong-answer',
      hint: 'An addition that follows an assignment makes its node forget the assignment. It should stay one, of a larger value.',
      program: {
        solution: 'lazy-segment-tree',
        find: 'owed[node] += x;',
        replace:
          'if (!assigns && isAssignment[node]) [owed[node], isAssignment[node]] = [0, false];\n  owed[node] += x;',
      },
    },
    {
      id: 'no-push-when-asking',
      verdict: 'wrong-answer',
      hint: 'A sum over part of an updated range misses the update. Push down before you go to a node’s children, in a query too.',
      program: {
        solution: 'lazy-segment-tree',
        find: 'pushDown(node, first, middle, last);\n  if (b <= middle)',
        replace: 'if (b <= middle)',
      },
    },
    {
      id: 'forgets-the-length',
      verdict: 'wrong-answer',
      hint: 'An update counts `x` once for a whole node. It applies to each item there, so multiply by the node’s length.',
      program: {
        solution: 'lazy-segment-tree',
        find: 'BigInt(x) * BigInt(length)',
        replace: 'BigInt(x)',
      },
    },
    {
      id: 'doubles',
      verdict: 'wrong-answer',
      hint: 'Your sums are wrong in their last digit or two. They reach 4·10¹⁶, and a double is exact only up to 2⁵³: keep them in `BigInt` or a 64-bit integer.',
      program: {
        solution: 'lazy-segment-tree',
        find: 'answers.push(sumOf(1, 1, n, a, b))',
        replace: 'answers.push(Number(sumOf(1, 1, n, a, b)))',
      },
    },
    {
      id: 'thirty-two-bit-debt',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'Each `x` fits an `int`, but the additions that wait in one node reach 2·10¹¹. Keep them in a `long long` too.',
      program: { solution: 'lazy-segment-tree', find: 'long long owed', replace: 'int owed' },
    },
  ],
  equivalent: {
    '9:24 4 → 3': 'The array grows as it is built.',
    '11:31 4 → 3': 'Only leaves are numbered past 3n, and what a leaf owes is never used.',
    '12:32 4 → 3': 'Only leaves are numbered past 3n, and what a leaf owes is never used.',
    '37:7 guard dropped': 'Passing on an addition of 0 changes nothing.',
    '67:21 < → <=': 'The extra query is an update, after the last answer.',
  },
} satisfies Programs;
