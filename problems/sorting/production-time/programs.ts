import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'search-the-time', title: 'Binary search on the time' },
    { id: 'part-by-part', title: 'Make one part at a time', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'more-than-enough',
      verdict: 'wrong-answer',
      hint: 'You wait for more than `t` parts. Exactly `t` is enough.',
      program: { solution: 'search-the-time', find: 'made >= t', replace: 'made > t' },
    },
    {
      id: 'low-upper-bound',
      verdict: 'wrong-answer',
      hint: 'Your search never looks past 10⁹. One slow machine can need `t` times its `k`, which is up to 10¹⁸.',
      program: { solution: 'search-the-time', find: 't * k[0]', replace: '10n ** 9n' },
    },
    {
      id: 'adds-the-rates',
      verdict: 'wrong-answer',
      hint: 'You divide the order by the total rate, which lets half-made parts on different machines add up to a whole one. Round down for each machine.',
      program: {
        solution: 'search-the-time',
        find: 'String(low)',
        replace: 'Math.ceil(Number(t) / k.reduce((rate, each) => rate + 1 / Number(each), 0))',
      },
    },
    {
      id: 'doubles',
      verdict: 'wrong-answer',
      hint: 'Your answer is right only in its first 16 digits or so. A double is exact up to 2⁵³, and times reach 10¹⁸: keep them in `BigInt` or a 64-bit integer.',
      program: { solution: 'search-the-time', find: 'String(low)', replace: 'Number(low)' },
    },
    {
      id: 'true-division',
      verdict: 'wrong-answer',
      language: 'py',
      hint: '`/` gives a float, which cannot tell neighbouring times apart once they are large. Divide with `//`.',
      program: {
        solution: 'search-the-time',
        find: 'time // seconds',
        replace: 'int(time / seconds)',
      },
    },
    {
      id: 'count-overflows',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'With many fast machines and a late time, the count of parts overflows even a `long long`. Stop adding once it reaches `t`.',
      program: `#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, t, low = 1, high = 1e18;
    cin >> n >> t;
    vector<int> k(n);
    for (int& seconds : k) cin >> seconds;
    while (low < high) {
        long long middle = (low + high) / 2, made = 0;
        for (int seconds : k) made += middle / seconds;
        if (made >= t) high = middle;
        else low = middle + 1;
    }
    cout << low << '\\n';
}`,
    },
  ],
} satisfies Programs;
