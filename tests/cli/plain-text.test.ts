import { expect, test } from 'vitest';
import { plainText } from '../../src/cli/plain-text.ts';

test.each([
  ['$x_1, x_2, \\dots, x_n$', 'x_1, x_2, …, x_n'],
  ['$$x_a + x_{a+1}$$', 'x_a + x_(a + 1)'],
  ['$$$-1 \\le n \\le 2 \\cdot 10^{14}$$$', '−1 ≤ n ≤ 2 ⋅ 10^14'],
  ['$\\frac{a+b}{2}$', '((a + b)/2)'],
  ['$a_i b$', 'a_i b'],
  ['\\$5 or \\$6, and `$a$ \\#`', '$5 or $6, and `$a$ \\#`'],
])('%s reads as %s', (markdown, text) => expect(plainText(markdown)).toBe(text));

test.each(['$\\binom{n}{k}$', '$\\overline{ab}$', '$\\mathbb{Z}$', '$\\nosuch{x}$', '$a^$'])(
  '%s stays as it was written',
  (markdown) => expect(plainText(markdown)).toBe(markdown),
);
