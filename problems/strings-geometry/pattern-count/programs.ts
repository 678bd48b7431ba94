import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'prefix-function', title: 'The prefix function' },
    { id: 'every-position', title: 'Compare at every position', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'no-overlaps',
      verdict: 'wrong-answer',
      hint: 'You skip matches that overlap an earlier one. `aa` occurs twice in `aaa`.',
      program: {
        solution: 'prefix-function',
        find: 'console.log(count)',
        replace: 'console.log(text.split(pattern).length - 1)',
      },
    },
    {
      id: 'starts-afresh',
      verdict: 'wrong-answer',
      hint: 'You miss matches that begin inside an attempt that fails, such as `aab` in `aaab`. After a mismatch, keep the longest border of what had matched.',
      program: {
        solution: 'prefix-function',
        find: 'k = border[k - 1]',
        replace: 'k = k === pattern.length ? border[k - 1] : 0',
      },
    },
    {
      id: 'falls-back-once',
      verdict: 'wrong-answer',
      hint: 'After a mismatch you try only the next shorter border. That may fail too, so fall back in a loop.',
      program: { solution: 'prefix-function', find: 'while (k > 0', replace: 'if (k > 0' },
    },
    {
      id: 'misses-the-last',
      verdict: 'wrong-answer',
      hint: 'You miss a match that ends on the last letter of the text.',
      program: { solution: 'prefix-function', find: 'i < s.length', replace: 'i < s.length - 1' },
    },
    {
      id: 'one-small-modulus',
      verdict: 'wrong-answer',
      hint: 'You count places that are no match. With one modulus near 10⁹ and a fixed base, words with the same hash are easy to find. Use two moduli, or the prefix function.',
      program: `const [text, pattern] = require('fs').readFileSync(0, 'utf8').split(/\\s+/);
const [BASE, MODULUS] = [131, 1_000_000_007];
let [wanted, window, power, count] = [0, 0, 1, 0];
for (let i = 0; i < pattern.length; i++) {
  wanted = (wanted * BASE + pattern.charCodeAt(i)) % MODULUS;
  power = (power * BASE) % MODULUS;
}
for (let i = 0; i < text.length; i++) {
  const gone = i >= pattern.length ? text.charCodeAt(i - pattern.length) : 0;
  window = (window * BASE + text.charCodeAt(i) + (MODULUS - power) * gone) % MODULUS;
  if (i + 1 >= pattern.length && window === wanted) count++;
}
console.log(count);
`,
    },
    {
      id: 'unsigned-difference',
      verdict: 'runtime-error',
      language: 'cpp',
      hint: 'Your program fails when the pattern is longer than the text. Sizes are unsigned, so `text.size() - pattern.size()` is then huge, and not negative.',
      program: {
        solution: 'every-position',
        find: 'start + pattern.size() <= text.size()',
        replace: 'start <= text.size() - pattern.size()',
      },
    },
    {
      id: 'hash-overflows',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'You count places that are no match. A polynomial hash modulo 2⁶⁴ collides on the Thue–Morse word, whatever its odd base. Take it modulo a prime as large as 2⁶¹ − 1, or use the prefix function.',
      program: `#include <bits/stdc++.h>
using namespace std;

int main() {
    string text, pattern;
    cin >> text >> pattern;
    const unsigned long long BASE = 1000003;
    unsigned long long wanted = 0, window = 0, power = 1;
    for (char letter : pattern) wanted = wanted * BASE + letter, power *= BASE;
    int count = 0;
    for (size_t i = 0; i < text.size(); i++) {
        window = window * BASE + text[i];
        if (i >= pattern.size()) window -= power * text[i - pattern.size()];
        if (i + 1 >= pattern.size() && window == wanted) count++;
    }
    cout << count << endl;
}
`,
    },
  ],
  equivalent: {
    '9:21 < → <=': 'No letter equals the nothing past the end, so that turn counts no match.',
  },
} satisfies Programs;
