import type { Programs } from '../../kit/index.ts';

/** `term` is what a set adds, from its `product` and its `size`. */
const summing = (
  term: string,
) => `const [n, k, ...primes] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(BigInt);
let count = 0n;
for (let set = 1; set < 1 << primes.length; set++) {
  const chosen = primes.filter((_, i) => set & (1 << i));
  const product = chosen.reduce((a, b) => a * b);
  const size = chosen.length;
  const sign = size % 2 ? 1n : -1n;
  count += ${term};
}
console.log(String(count));
`;

export default {
  solutions: [
    { id: 'inclusion-exclusion', title: 'Inclusion and exclusion' },
    { id: 'test-each-year', title: 'Test each year', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'shared-years-twice',
      verdict: 'wrong-answer',
      hint: 'You add up the multiples of each prime, so a year that two kinds share counts twice.',
      program: summing('size === 1 ? n / product : 0n'),
    },
    {
      id: 'stops-at-pairs',
      verdict: 'wrong-answer',
      hint: 'You correct only for pairs. A year that three kinds share is then added three times and taken away three times. Go on through the sets of every size.',
      program: summing('size <= 2 ? sign * (n / product) : 0n'),
    },
    {
      id: 'product-equal-to-n',
      verdict: 'wrong-answer',
      hint: 'You skip a set whose product is exactly `n`. The year `n` itself is its multiple.',
      program: summing('product < n ? sign * (n / product) : 0n'),
    },
    {
      id: 'rounded-quotients',
      verdict: 'wrong-answer',
      hint: 'You divide as doubles, which are exact only up to 2⁵³. Use `BigInt` in JavaScript, and `//` in Python.',
      program: summing('sign * BigInt(Math.floor(Number(n) / Number(product)))'),
    },
    {
      id: 'product-overflows',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'A product wraps around at 64 bits, and may then seem to be below `n`. Compare with `n / prime` before you multiply, or divide `n` by one prime after another.',
      program: `#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    int k;
    cin >> n >> k;
    vector<long long> primes(k);
    for (long long& prime : primes) cin >> prime;

    long long count = 0;
    for (int set = 1; set < 1 << k; set++) {
        long long product = 1;
        for (int i = 0; i < k && product <= n; i++) {
            if (set & (1 << i)) product *= primes[i];
        }
        count += (__builtin_popcount(set) % 2 ? 1 : -1) * (n / product);
    }
    cout << count << '\\n';
}
`,
    },
  ],
  equivalent: {
    '9:23 < → <=': 'No set has bit k.',
  },
} satisfies Programs;
