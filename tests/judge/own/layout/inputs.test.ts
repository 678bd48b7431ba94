import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../../judge/base/random.ts';
import { times } from '../../../../judge/base/sequences.ts';
import { laidOutInputs } from '../../../../judge/own/layout/inputs.ts';

const inputsOf = (layout, limits, ...examples) =>
  laidOutInputs({
    layout,
    limits: limits.replaceAll('; ', '\n'),
    examples: examples.map((input) => ({ input })),
  });
const text = (lines) => `${lines.replaceAll(' / ', '\n')}\n`;
const rowsOf = (input) =>
  input
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' ').map(Number));

const KINDS = [
  [
    'n q / x[n] / q × (a b)',
    '1 <= n, q <= 500; -9 <= x[i] <= 9; 1 <= a <= b <= n',
    '2 1 / 0 9 / 1 2',
    '2 1 / 0 9 / 2 1',
  ],
  ['n k', '1 ≤ k < n ≤ 2·10⁵', '2 1', '2 2'],
  ['n\nn x (a b)', 'n: 1..50; a, b in [0, 1e9]; a != b', '1 / 3 4', '1 / 3 3'],
  ['a b', '0 <= a <= b < 2^63', '0 9223372036854775807', '0 9223372036854775808'],
  ['a', '1 <= a <= 999999999999999999', '999999999999999999', '1000000000000000000'],
  [
    'n m / n × (s)',
    "1 <= n, m <= 900; n * m <= 900; |s| = m; s[i] is '.' or '#'",
    '1 2 / .#',
    '1 2 / .x',
  ],
  [
    's / c',
    '$1 \\le |s| \\le 10^{3}$; s consists of a-z; c is "up" or "down"',
    'abz / up',
    'abz / left',
  ],
  ['n / p[n]', '1 <= n <= 300; p is a permutation', '3 / 2 3 1', '3 / 2 2 1'],
  ['n / a[n]', '1 <= n <= 300; 0 <= a_1 < a_2 < ... < a_n <= 10^6', '2 / 1 2', '2 / 2 2'],
  ['n / a[n]', '2 <= n <= 300; n is even; |a_i| <= 5; a is non-increasing', '2 / 1 -5', '2 / -5 1'],
  [
    'n / a[n] / b[n]',
    '1 <= n <= 99; 1 <= a_i <= b_i <= 20 (1 <= i <= n)',
    '2 / 1 5 / 1 6',
    '2 / 1 5 / 6 4',
  ],
  [
    'n / n × (x y)',
    '1 <= n <= 200; 0 <= x, y <= 99; (x, y) are distinct',
    '2 / 1 2 / 2 1',
    '2 / 1 2 / 1 2',
  ],
  ['n / (n - 1) × (u v)', '2 <= n <= 300; (u, v) is a tree', '3 / 1 2 / 3 2', '3 / 1 2 / 2 1'],
  ['n / p[2..n]', '1 <= n <= 300; p is a tree', '3 / 3 1', '3 / 3 2'],
  ['n / p[2..n]', '1 <= n <= 300; 1 <= p_i < i', '3 / 1 2', '3 / 2 1'],
  [
    'n m / m × (u v)',
    '2 <= n <= 40; 0 <= m <= 900; 0 <= u < v < n; (u, v) is connected; (u, v) is simple',
    '3 2 / 0 1 / 0 2',
    '4 3 / 0 1 / 0 2 / 1 2',
  ],
  [
    't / t × (n / a[n])',
    '1 <= t, n <= 4; a is 0 or 1; sum of n <= 4',
    '2 / 1 / 0 / 3 / 0 1 1',
    '2 / 2 / 0 0 / 3 / 0 1 1',
  ],
  [
    'n q / q × (1 k u, or 2 a b)',
    '1 <= n, q <= 99; 1 <= k <= n; 0 <= u <= 9; 1 <= a <= b <= n',
    '2 2 / 1 2 9 / 2 1 2',
    '2 1 / 1 3 9',
  ],
];

describe.each(KINDS)('%j with %s', (layout, limits, valid, invalid) => {
  const inputs = inputsOf(layout, limits, text(valid));

  test('is understood, and tells a valid input from one that is not', () => {
    expect([inputs.flaw, inputs.unread()]).toEqual([undefined, []]);
    expect(inputs.check([text(invalid)])).toBeDefined();
  });

  test('makes valid inputs, small and largest', () => {
    const random = createRandom('test');
    const small = times(40, (at) => inputs.sample(random, { items: 7, variety: [3, 20][at % 2] }));
    const largest = [...inputs.largest()].map(({ args }) => args);
    expect([...small, ...largest].flatMap((args) => inputs.check(args) ?? [])).toEqual([]);
    expect(new Set(small.flat()).size).toBeGreaterThan(5);
  });
});

test('a line that says more than is understood is set aside whole', () => {
  const lines = ['n is prime', 'a_i + a_j <= 9', 'a_1 = 1', 'all points are distinct', 'a <= z'];
  const inputs = inputsOf('n / a[n]', ['1 <= n, a <= 9', ...lines].join('\n'));
  expect(inputs.unread().map(({ line }) => line)).toEqual(lines);
});

test.each([
  ['n / x[n', '1 <= n <= 9', 'ends where it needs "]"'],
  ['n / x[n]', '1 <= n <= 9', 'Give limits for x'],
  ['n / x[n]', 'n >= 1; 1 <= x <= 9', 'Give an upper limit for n'],
  ['n / x[m]', '1 <= n, x <= 9', 'uses m'],
  ['n / x[n]', '1 <= n <= 9; 5 <= x <= 4', 'limits of x allow no value'],
  [
    'n / x[n]',
    '1 <= n <= 9; 1 <= x <= 4',
    'Example 1 does not fit the layout. Line 2: x[2] must be from 1 to 4',
  ],
  ['n / n × (x)', '1 <= n, x <= 9', 'has the line “1 5” where the layout would have “1”'],
])('%s with %s has a flaw', (layout, limits, flaw) => {
  expect(inputsOf(layout, limits, '2\r\n1  5\r\n\r\n').flaw).toContain(flaw);
});

describe('the largest inputs', () => {
  const sizes = (...given) =>
    [...inputsOf(...given).largest()].map(({ sizes }) => sizes.join(', '));

  test('share a sum among few tests and among many', () => {
    expect(
      sizes('t / t × (n / a[n])', '1 <= t <= 50; 1 <= n <= 400; 1 <= a <= 9; sum of n <= 1000'),
    ).toEqual(['t = 2, n = 400', 't = 2, n = 400', 't = 50, n = 20']);
  });

  test('take the length of a test’s word for a size', () => {
    const limits = '1 <= t <= 5; 1 <= n <= 400; |s| = n; s consists of digits; sum of n <= 400';
    expect(sizes('t / t × (n / s)', limits)[0]).toBe('t = 1, n = 400, |s| = 400');
  });

  test('share a product among its factors', () => {
    expect(sizes('n m / n × (a[m])', '1 <= n, m <= 900; n * m <= 900; 0 <= a <= 9')[0]).toBe(
      'n = 30, m = 30',
    );
  });

  test('have the greatest values and the longest ranges', () => {
    const [, { args }] = inputsOf(
      'n / x[n] / a b',
      '1 <= n <= 3; 1 <= x <= 10^18; 1 <= a <= b <= n',
    ).largest();
    expect(args).toEqual([text(`3 / ${times(3, () => 10n ** 18n).join(' ')} / 1 3`)]);
  });

  test('are refused past a size', () => {
    expect(() => sizes('s', '1 <= |s| <= 10^9; s consists of digits')).toThrow('over 16 MB');
  });
});

describe('a reduction', () => {
  function reduced(inputs, input, fails) {
    const next = [...inputs.shrink([input])].find(
      (args) => !inputs.check(args) && fails(rowsOf(args[0])),
    );
    return next ? reduced(inputs, next[0], fails) : input;
  }

  test('keeps a permutation one', () => {
    const inputs = inputsOf('n / p[n]', '1 <= n <= 9; p is a permutation');
    expect(reduced(inputs, text('6 / 5 3 6 1 4 2'), ([, p]) => p[0] > p.at(-1))).toBe(
      text('2 / 2 1'),
    );
  });

  test('merges the nodes of a tree within a test', () => {
    const inputs = inputsOf('t / t × (n / (n - 1) × (u v))', '1 <= t, n <= 9; (u, v) is a tree');
    const input = text('2 / 1 / 9 / 9 4 / 6 8 / 7 1 / 2 9 / 8 3 / 5 7 / 1 6 / 3 2');
    expect(
      reduced(inputs, input, (rows) => rows.some((row) => row.length === 1 && row[0] > 2)),
    ).toMatch(/^1\n3\n(\d \d\n){2}$/);
  });
});
