import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'manacher', title: 'Manacher’s algorithm' },
    { id: 'each-centre', title: 'Grow around each centre', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'odd-only',
      verdict: 'wrong-answer',
      hint: 'You find only palindromes of odd length. One such as `abba` has its centre between two letters.',
      program: {
        solution: 'manacher',
        find: 'if (r > radius[best])',
        replace: 'if (r % 2 === 1 && r > radius[best])',
      },
    },
    {
      id: 'trusts-the-mirror',
      verdict: 'wrong-answer',
      hint: 'You print stretches that are no palindromes. A mirror’s radius holds only as far as the right edge of the palindrome around both, so cut it off there.',
      program: {
        solution: 'manacher',
        find: 'Math.min(radius[2 * centre - i], right - i)',
        replace: 'radius[2 * centre - i]',
      },
    },
    {
      id: 'prints-the-length',
      verdict: 'wrong-answer',
      hint: 'You print how long the palindrome is. Print its letters.',
      program: {
        solution: 'manacher',
        find: 's.slice(start, start + radius[best])',
        replace: 'radius[best]',
      },
    },
    {
      id: 'shared-with-the-reverse',
      verdict: 'wrong-answer',
      hint: 'You print a stretch whose reverse also occurs. That is a palindrome only if both are in the same place: try `abcdba`.',
      program: `const s = require('fs').readFileSync(0, 'utf8').trim();
const reversed = [...s].reverse().join('');
let best = '';
for (let start = 0; start < s.length; start++) {
  for (let end = start + best.length + 1; end <= s.length; end++) {
    if (!reversed.includes(s.slice(start, end))) break;
    best = s.slice(start, end);
  }
}
console.log(best);
`,
    },
    {
      id: 'skips-runs',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'Taking a run of one letter as one centre does not help on `ababab…`, where every centre still grows to an end. Start each from what its mirror image has shown.',
      program: `#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size(), start = 0, length = 0;
    for (int next = 0; next < n;) {
        int left = next, right = next;
        while (right + 1 < n && s[right + 1] == s[left]) right++;
        next = right + 1;
        while (left > 0 && right + 1 < n && s[left - 1] == s[right + 1]) left--, right++;
        if (right - left + 1 > length) start = left, length = right - left + 1;
    }
    cout << s.substr(start, length) << endl;
}
`,
    },
  ],
  equivalent: {
    '7:14 0 → 1': 'All radii are still 0, so position 0 starts from 0 either way.',
    '8:12 0 → 1': 'Position 1 is the first letter, which is a palindrome too.',
    '9:14 0 → 1': 'Position 0 has a radius of 0, which it holds already.',
    '9:21 < → <=': 'The position past the end gets a radius of 0, and is never the best.',
    '11:15 < → <=': 'At the right edge, the mirror’s radius is cut off to 0.',
    '12:14 < → <=':
      'Only a palindrome of the whole string takes a step more, and `slice` cuts that off.',
    '14:15 > → >=': 'Either of two palindromes that reach equally far will serve as the mirror.',
    '15:11 > → >=': 'It prints the last of the longest, which is as right as the first.',
  },
} satisfies Programs;
