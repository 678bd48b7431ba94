import { expect, test } from 'vitest';
import { readPasted } from '../../../../judge/own/import/paste/pasted.ts';
import { guessLayout } from '../../../../judge/own/layout/guess/guess.ts';
import { laidOutInputs } from '../../../../judge/own/layout/inputs.ts';
import { GAPS } from '../../../support/layouts.ts';

const pasted = (text) => readPasted([{ format: 'text', text }], '');

function guessed(input, example, { story = '', constraints = [] } = {}) {
  const statement = [
    story,
    '## Input',
    input,
    '## Constraints',
    ...constraints.map((one) => `- ${one}`),
  ].join('\n\n');
  const examples = [{ input: example.replaceAll(' / ', '\n'), output: '' }];
  const guess = guessLayout({ statement, examples });
  const inputs = guess && laidOutInputs({ ...guess, examples });
  return (
    guess && {
      ...guess,
      unread: inputs.unread().map(({ line }) => line),
      check: (text) => inputs.check([text.replaceAll(' / ', '\n')]),
    }
  );
}

test('a paste comes with its layout, and says that it is a guess', () => {
  const { problem, doubts } = pasted(GAPS.statement);
  expect(problem.layout).toBe('t / t × (n / x[n])');
  expect(problem.limits.split('\n')).toEqual([
    '1 <= t <= 50',
    '2 <= n <= 3000',
    '1 <= x_i <= 10^9',
    'the sum of n <= 3000',
  ]);
  expect(doubts.limits).toContain('guessed');
});

test('plain text has lost its powers', () => {
  const input =
    'The first line has n (1≤n≤100). The next line has n integers a1,a2,…,an (1≤ai≤109). The sum of ai does not exceed 1010.';
  expect(guessed(input, '2 / 1 2').check('2 / 1000000000 1000000000')).toBeUndefined();
});

const DRAWN = 'It comes in this format:\n\n';

test.each([
  {
    layout: 'N Q / A[N] / Q × (L R)',
    input: `${DRAWN}$N$ $Q$\n$A_1$ $A_2$ $\\ldots$ $A_N$\n$L_1$ $R_1$\n$\\vdots$\n$L_Q$ $R_Q$`,
    constraints: [
      '$1 \\leq N, Q \\leq 10^5$',
      '$|A_i| \\leq 9$',
      '$1 \\leq L_i \\leq R_i \\leq N$',
    ],
    valid: '2 1 / -9 9 / 1 2',
    invalid: '2 1 / -9 9 / 2 1',
  },
  {
    layout: 'H W / H × (C)',
    input: `${DRAWN}$H$ $W$\n$C_{1,1}C_{1,2}\\ldots C_{1,W}$\n$\\vdots$\n$C_{H,1}C_{H,2}\\ldots C_{H,W}$`,
    constraints: ['$1 \\leq H, W \\leq 50$', '$C_{i,j}$ is `o` or `x`.'],
    valid: '2 3 / oxo / xxo',
    invalid: '2 3 / oxo / xx',
  },
  {
    layout: 'n q / w[n] / q × (1 k v, or 2 a b)',
    input:
      'The first line has two integers $n$ and $q$.\n\nThe next line has $n$ integers $w_1,\\dots,w_n$.\n\nThen $q$ lines follow, each either "$1$ $k$ $v$" or "$2$ $a$ $b$".',
    constraints: [
      '$1 \\le n,q \\le 99$',
      '$0 \\le w_i, v \\le 9$',
      '$1 \\le k \\le n$',
      '$1 \\le a \\le b \\le n$',
    ],
    valid: '2 2 / 4 5 / 1 2 0 / 2 1 2',
    invalid: '2 1 / 4 5 / 1 3 0',
  },
  {
    layout: 'n / (n - 1) × (u v)',
    story: 'You are given a tree.',
    input:
      'The first line holds $n$ ($2 \\le n \\le 99$). Each of the next $n - 1$ lines holds two integers $u$ and $v$ ($1 \\le u, v \\le n$).',
    valid: '3 / 1 2 / 3 2',
    invalid: '3 / 1 2 / 2 1',
  },
  {
    layout: 'n / x[n]',
    input:
      'The first line holds *n* (1 ≤ *n* ≤ 100 000). The second line holds *n* distinct integers *x*<sub>*i*</sub> ( - 10<sup>9</sup> ≤ *x*<sub>*i*</sub> ≤ 10<sup>9</sup>).',
    valid: '2 / -7 7',
    invalid: '2 / 7 7',
  },
  {
    layout: 'n / s',
    input:
      'The first line holds an integer $n$ ($1 \\le n \\le 9$) — the length of the string. The second line holds the string $s$, which consists of the characters 0 and 1.',
    valid: '3 / 010',
    invalid: '3 / 01',
  },
  {
    layout: 's',
    input: 'The only line has a string of length $n$, made up of characters A–F.',
    constraints: ['$1 \\le n \\le 4$'],
    valid: 'FADE',
    invalid: 'FADED',
  },
  {
    layout: 'N / N × (x)',
    story: 'There are $N$ goats ($1 \\le N \\le 1000$).',
    input:
      'The first line contains $N$. The next $N$ lines each hold the weight of a goat, in the range $1 \\ldots 500$.',
    valid: '2 / 500 / 3',
    invalid: '2 / 501 / 3',
  },
])('$layout is guessed', ({ layout, input, valid, invalid, ...rest }) => {
  const guess = guessed(input, valid, rest);
  expect(guess).toMatchObject({ layout, unread: [] });
  expect(guess.check(invalid)).toBeDefined();
});

test('a range of one value is not given to its neighbours, nor a subtask’s limit to all', () => {
  expect(
    guessed('The only line has two integers D and H. D is in the range 11..14.', '11 12'),
  ).toBeUndefined();
  const input = 'The only line has an integer $k$ ($1 \\le k \\le 9$). In the pretests $k \\le 2$.';
  expect(guessed(input, '1').limits).toBe('1 <= k <= 9');
});

test('a promise in the story holds the guess back', () => {
  const story = 'The map was drawn so that there are no cycles';
  expect(guessed('The only line has $n$ ($1 \\le n \\le 9$).', '2', { story }).unread).toEqual([
    story,
  ]);
});

const LIST =
  'The first line has $n$ ($1 \\le n \\le 9$). The next line has $n$ integers $a_1, \\dots, a_n$ ($1 \\le a_i \\le 9$).';

test.each([
  ['an example that has more', LIST, '2 / 1 2 / 3'],
  ['an example past a limit', LIST, '2 / 1 20'],
  ['an example with other lines', LIST, '2 1 / 2'],
  ['an example with a blank line', LIST, '2 /  / 1 2'],
  ['a value with no limits', LIST.replace(/ \([^(]*$/, '.'), '2 / 1 2'],
])('there is no guess for %s', (_, input, example) => {
  expect(guessed(input, example)).toBeUndefined();
});

test.each([
  'It is guaranteed that an answer exists',
  'It is guaranteed that all points are distinct',
  'There is only one least value',
  'No value occurs more than twice',
])('"%s" is kept, and holds the guess back', (promise) => {
  expect(guessed(`${LIST} ${promise}.`, '2 / 1 2').unread).toEqual([promise]);
});
