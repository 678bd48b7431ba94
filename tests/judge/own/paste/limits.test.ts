import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../../judge/base/random.ts';
import { times } from '../../../../judge/base/sequences.ts';
import { newProblem } from '../../../../judge/own/format.ts';
import { inputsOf } from '../../../../judge/own/limits/inputs.ts';
import { readSignature } from '../../../../judge/own/signature.ts';

const inputs = (params, limits, examples = []) =>
  inputsOf(newProblem('x', { title: 'x', signature: `f(${params}): int`, limits, examples }));

const isSorted = (items) => items.every((item, at) => at === 0 || items[at - 1] <= item);
const isDistinct = (items) => new Set(items.map(String)).size === items.length;
const LIST = '1 <= a.length <= 9\n-20 <= a[i] <= 20\n';

describe('every case that is made up keeps to limits that are read', () => {
  test.each([
    [
      's: string',
      "0 <= s.length <= 4\ns[i] is a digit in the range ['2', '9'].",
      (s) => /^[2-9]{0,4}$/.test(s),
    ],
    [
      's: string',
      "1 <= |s| <= 5\ns consists of lowercase English letters, '_' and digits.",
      (s) => /^[a-z_\d]{1,5}$/.test(s),
    ],
    [
      's: string',
      "2 ≤ s.length ≤ 10²\ns[i] is either '(' or ')'.\ns.length is even.",
      (s) => /^([()]{2})+$/.test(s),
    ],
    ['a: int[], k: int', `${LIST}1 <= k <= a.length`, (a, k) => k >= 1 && k <= a.length],
    [
      'a: int[], b: int[]',
      'n == a.length == b.length\n1 <= n <= 9\n0 <= a[i] < b[i] <= 9',
      (a, b) => a.length === b.length && a.every((x, i) => x < b[i]),
    ],
    [
      'a: int[]',
      `${LIST}a is sorted in strictly increasing order.`,
      (a) => isSorted(a) && isDistinct(a),
    ],
    ['a: int[]', `${LIST}All the integers of a are unique.`, isDistinct],
    ['a: int[]', '1 <= a.length <= 9\na[i] is either -1 or 1.', (a) => a.every((x) => x * x === 1)],
    ['a: int[]', `${LIST}a[i] != 0`, (a) => !a.includes(0)],
    [
      'n: int, e: int[][]',
      '2 <= n <= 9\ne.length == n - 1\ne[i] = [u_i, v_i]\n0 <= ui, vi < n\nui != vi',
      (n, e) =>
        e.length === n - 1 &&
        e.every((row) => row.length === 2 && row[0] !== row[1] && Math.max(...row) < n),
    ],
    [
      'g: int[][]',
      'm == g.length\nn == g[i].length\n1 <= m, n <= 9\n2 <= m * n <= 6\ng[i][j] is 0 or 1.',
      (g) =>
        g.flat().length >= 2 &&
        g.flat().length <= 6 &&
        g.every((row) => row.length === g[0].length),
    ],
    [
      'root: TreeNode',
      'The number of nodes in the tree is in the range [1, 9].\n1 <= Node.val <= 30\nAll Node.val are unique.',
      (root) => isDistinct(root.filter(Boolean)),
    ],
    [
      'head: ListNode, pos: cycle',
      'The number of nodes in the list is in the range [0, 5].',
      (head, pos) => pos >= -1 && pos < head.length,
    ],
    [
      'op: string[]',
      '1 <= op.length <= 5\nop[i] is either "up" or "down".',
      (op) => op.every((word) => /^(up|down)$/.test(word)),
    ],
  ])('%s: %j', (params, limits, isValid) => {
    const { sample, check, unread } = inputs(params, limits);
    const random = createRandom(limits);
    const cases = times(100, () => sample(random, { items: 7, variety: 6 })).filter(
      (args) => !check(args),
    );
    expect(unread()).toEqual([]);
    expect(cases.length).toBeGreaterThan(25);
    expect(cases.filter((args) => !isValid(...args))).toEqual([]);
  });
});

test.each([
  's consists of lowercase English letters and has no two equal neighbours.',
  's consists of digits and symbols.',
  '1 <= a[i] <= 9 for all i > 0',
  '0 <= u, v <= 5',
  'a[i] + a[j] <= 9',
  'a is sorted and then rotated.',
  'All the sums of a are unique.',
  '1 <= s <= 5',
])('a line that is only partly understood is unread: %s', (line) => {
  expect(inputs('a: int[], s: string', line).unread()).toEqual([{ line, why: 'not-understood' }]);
});

test('a limit that chance cannot meet is unread', () => {
  const line = 'a[i] * a[i] == 4 * k + 3';
  expect(inputs('a: int[], k: int', `${LIST}${line}`).unread()).toEqual([
    { line, why: 'seldom-met' },
  ]);
});

test('a limit that an example breaks is set aside, and the example stays', () => {
  const { unread, check } = inputs('n: int', '1 <= n <= 9', [{ input: 'n = 0', output: '0' }]);
  expect(unread()).toEqual([{ line: '1 <= n <= 9', why: 'broken' }]);
  expect(check([0])).toBeUndefined();
});

test('a typed case that breaks a limit on two values is told which', () => {
  expect(inputs('a: int[], k: int', `${LIST}1 <= k <= a.length`).check([[1, 2], 3])).toBe(
    'It breaks the limit “1 <= k <= a.length”.',
  );
});

test('limits that name a grid’s sides make it a rectangle', () => {
  const { params } = readSignature(
    'f(grid: int[][], k: int): int',
    'm == grid.length\nn == grid[i].length\n1 <= m, n <= 3 * 10^2\ngrid[i][j] is 0 or 1.\n-2^31 <= k <= 2^31 - 1',
  );
  expect(params).toMatchObject({
    grid: { kind: 'grid', rows: [1, 300], columns: [1, 300], cell: { range: [0, 1] } },
    k: { range: [-(2 ** 31), 2 ** 31 - 1] },
  });
});
