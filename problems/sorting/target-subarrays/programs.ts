import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'count-prefixes', title: 'Count the earlier prefix sums' },
    { id: 'try-every-subarray', title: 'Try every subarray', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'no-empty-prefix',
      verdict: 'wrong-answer',
      hint: 'You miss the subarrays that start at the first position. Before any item the sum is 0: count that prefix as seen.',
      program: {
        solution: 'count-prefixes',
        find: 'of prefixes)',
        replace: 'of prefixes.slice(1))',
      },
    },
    {
      id: 'counts-empty-subarrays',
      verdict: 'wrong-answer',
      hint: 'With `x = 0`, each prefix is paired with itself, which is an empty subarray. Look up the earlier prefixes before you add this one.',
      program: {
        solution: 'count-prefixes',
        find: 'console.log(count)',
        replace: 'console.log(x === 0 ? count + n : count)',
      },
    },
    {
      id: 'seen-or-not',
      verdict: 'wrong-answer',
      hint: 'You count at most one subarray for each end. A prefix sum can come several times, so keep how often it has.',
      program: {
        solution: 'count-prefixes',
        find: 'seen[placeOf(prefix)]++',
        replace: 'seen[placeOf(prefix)] = 1',
      },
    },
    {
      id: 'stops-past-the-target',
      verdict: 'wrong-answer',
      hint: 'You give up on a subarray once its sum is past `x`. A negative value can still bring it back.',
      program: {
        solution: 'try-every-subarray',
        find: 'if (sum === x) count++;',
        replace: 'if (sum > x) break;\n    if (sum === x) count++;',
      },
    },
    {
      id: 'thirty-two-bit-sums',
      verdict: 'wrong-answer',
      hint: 'Your sums wrap around at 32 bits, so one that is 2³² away passes for `x`. They reach 2·10¹⁴.',
      program: {
        solution: 'try-every-subarray',
        find: 'sum += a[last]',
        replace: 'sum = (sum + a[last]) | 0',
      },
    },
    {
      id: 'thirty-two-bit-count',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'The count overflows an `int`. When every subarray counts, there are 20,000,100,000.',
      program: { solution: 'count-prefixes', find: 'long long count', replace: 'int count' },
    },
    {
      id: 'unordered-map',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'These prefix sums fall into one bucket of an `unordered_map`, so each look-up reads thousands of them. Use `map`.',
      program: {
        solution: 'count-prefixes',
        find: 'map<long long',
        replace: 'unordered_map<long long',
      },
    },
    {
      id: 'python-dict',
      verdict: 'time-limit',
      language: 'py',
      hint: 'These prefix sums collide in a `dict` of integers, so each look-up passes thousands of them. Use their places in sorted order, or XOR each key with one random number.',
      program: `n, x = map(int, input().split())
seen = {0: 1}
prefix = count = 0
for value in map(int, input().split()):
    prefix += value
    count += seen.get(prefix - x, 0)
    seen[prefix] = seen.get(prefix, 0) + 1
print(count)
`,
    },
    {
      id: 'hash-map',
      verdict: 'time-limit',
      language: 'js',
      hint: 'These prefix sums fall into one bucket of a `Map`, so each look-up reads thousands of them. Use their places in sorted order, or their text as keys.',
      program: `const [, x, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
const seen = new Map([[0, 1]]);
let prefix = 0;
let count = 0;
for (const value of a) {
  prefix += value;
  count += seen.get(prefix - x) ?? 0;
  seen.set(prefix, (seen.get(prefix) ?? 0) + 1);
}
console.log(count);`,
    },
  ],
  equivalent: {
    '8:19 0 → 1': 'Every prefix sum is 1 more, and only their differences matter.',
    '9:21 < → <=': 'The extra prefix is NaN, which sorts last and equals nothing.',
  },
} satisfies Programs;
