import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../judge/base/random.ts';
import { describeShapes } from '../../../judge/problem/arguments.ts';
import { firstWrongAnswer } from '../../../judge/problem/layout/answers.ts';
import { picturesOf } from '../../../judge/problem/layout/picture.ts';
import { printInput } from '../../../judge/problem/layout/print.ts';
import { checkInput, readInput } from '../../../judge/problem/layout/read.ts';
import { sampleInput } from '../../../judge/problem/layout/sample.ts';
import { smallerInputs } from '../../../judge/problem/layout/shrink.ts';
import { readCases } from '../../../judge/problem/typed/read-cases.ts';
import {
  between,
  choice,
  int,
  layoutOf,
  LETTERS,
  stdioDefinition,
  text,
  where,
  word,
} from '../../../problems/kit/index.ts';
import { layOutRow } from '../../../src/drawings/row-layout.ts';

const [size, value, node] = [int(1, 2e5), int(1, 1e9), between(1, 'n')];
const range = { a: node, b: between('a', 'n') };
const sign = choice(['+', '-']);

const sums = layoutOf(
  'n q / x[n] / queries: q × (a b)',
  { n: size, q: size, x: value, ...range },
  { answers: { each: 'queries', noun: 'query' } },
);
const games = layoutOf(
  't / games: t × (n / x[n])',
  { t: size, n: where(size, { total: 30 }), x: value },
  { answers: { each: 'games', noun: 'game' } },
);
const updates = layoutOf(
  'n q / x[n] / q × (1 k u, or 2 a b)',
  { n: size, q: size, x: value, k: node, u: value, ...range },
  { answers: { each: 'rows', noun: 'query', tags: ['2'] } },
);
const wide = layoutOf('a b / c[2]', {
  a: int(0, 1e18),
  b: between('a', 10n ** 18n),
  c: between(-(2n ** 63n), 2n ** 63n - 1n),
});
const tree = layoutOf(
  'n q / w[n] / edges: (n - 1) × (u v) / q × (a b)',
  { n: size, q: size, w: value, u: node, v: node, a: node, b: node },
  { tree: 'edges' },
);
const parents = layoutOf('n / parent[2..n]', { n: size, parent: node }, { tree: 'parent' });
const graph = layoutOf(
  'n m / m × (a b c)',
  { n: int(2, 500), m: size, a: node, b: where(node, { unlike: 'a' }), c: int(-1e9, 1e9) },
  { graph: { edges: 'rows', directed: true } },
);
const maze = layoutOf('n m / n × (row)', {
  n: int(1, 1000),
  m: int(1, 1000),
  row: word('.#', 'm'),
});
const words = layoutOf('s / k / k × (word)', {
  s: text(LETTERS, [1, 5000]),
  k: size,
  word: where(text(LETTERS, [1, 1e6]), { distinct: true, total: 1e6 }),
});

describe.each([
  ['range queries', sums, '1 1\n1\n1 1\n'],
  ['several tests', games, '1\n1\n1\n'],
  ['tagged queries', updates, /^1 1\n1\n[12] 1 1\n$/],
  ['64 bits', wide, '0 0\n0 0\n'],
  ['a tree of edges', tree, '1 1\n1\n1 1\n'],
  ['a tree of parents', parents, '1\n\n'],
  ['ordered parents', layoutOf('n / p[2..n]', { n: size, p: between(1, 'i - 1') }), '1\n\n'],
  ['a graph', graph, /^2 1\n(1 2|2 1) 0\n$/],
  ['a grid', maze, '1 1\n.\n'],
  ['words', words, 'a\n1\na\n'],
  [
    'a value as a bound',
    layoutOf('n x / p[n]', { n: size, x: value, p: between(1, 'x') }),
    '1 1\n1\n',
  ],
  ['a window', layoutOf('n k / x[n]', { n: size, k: node, x: value }), '1 1\n1\n'],
  [
    'a bound from above',
    layoutOf('n / n × (a b)', { n: size, a: int(0, 1e6), b: between(0, 'a') }),
    '1\n0 0\n',
  ],
  [
    'signs',
    layoutOf('n m / n × (s x t y)', {
      n: size,
      m: size,
      s: sign,
      t: sign,
      x: between(1, 'm'),
      y: between(1, 'm'),
    }),
    '1 1\n+ 1 + 1\n',
  ],
])('%s', (name, layout, smallest) => {
  const random = createRandom(name);
  const scales = [undefined, 'least', 'most', 'mixed'].flatMap((edge) =>
    [1, 3, 9, 25].flatMap((items) => [2, 1e15].map((variety) => ({ items, variety, edge }))),
  );
  const samples = scales.map((scale) => sampleInput(layout, random, scale));

  test('is plain data, and its samples are valid and read back as they were', () => {
    expect(JSON.parse(JSON.stringify(layout))).toEqual(layout);
    for (const values of samples)
      expect(readInput(layout, printInput(layout, values))).toEqual(values);
  });

  test('shrinks through valid inputs to the smallest', () => {
    for (let values of samples) {
      for (let next = values; next;) {
        values = next;
        const now = printInput(layout, values);
        next = undefined;
        for (const step of smallerInputs(layout, values)) {
          const printed = printInput(layout, step);
          if (printed === now || checkInput(layout, printed)) continue;
          next = step;
          break;
        }
      }
      expect(printInput(layout, values)).toMatch(
        new RegExp(smallest.source ?? `^${smallest.replace(/[+.]/g, '\\$&')}$`),
      );
    }
  });
});

const stepsOf = (layout, input) =>
  [...smallerInputs(layout, readInput(layout, input))].map((step) => printInput(layout, step));

test('a cut renumbers the positions after it, and merges the nodes of a tree', () => {
  expect(stepsOf(sums, '4 1\n5 6 7 8\n3 4\n')).toContain('2 1\n7 8\n1 2\n');
  expect(stepsOf(tree, '3 1\n7 8 9\n1 2\n2 3\n1 3\n')).toContain('2 1\n7 9\n1 2\n1 2\n');
  expect(stepsOf(parents, '4\n4 1 3\n')).toContain('3\n3 1\n');
  expect(stepsOf(maze, '2 3\n.#.\n##.\n')).toContain('2 2\n..\n#.\n');
});

test('64-bit values stay exact', () => {
  const input = '999999999999999999 1000000000000000000\n-9223372036854775808 9007199254740993\n';
  const values = readInput(wide, input);
  expect(values).toEqual({ a: 10n ** 18n - 1n, b: 10n ** 18n, c: [-(2n ** 63n), 2n ** 53n + 1n] });
  expect(printInput(wide, values)).toBe(input);
  expect(stepsOf(wide, input)).toContain(input.replace('999999999999999999', '999999999999999998'));
  expect(layOutRow(picturesOf(wide, values).c).texts).toEqual([
    '-9223372036854775808',
    '9007199254740993',
  ]);
  const random = createRandom('wide');
  const drawn = Array.from(
    { length: 20 },
    () => sampleInput(wide, random, { items: 1, variety: 1e15 }).a,
  );
  expect(drawn.some((a) => a > 2n ** 53n && a % 2n === 1n)).toBe(true);
});

test.each([
  '\uFEFF3 1\r\n4 5 6\r\n1 2\r\n',
  '\n  3\t1 \n\n4\u00a05   6\n1 2',
  '3 1 4 5 6 1 2',
  'Input:\n3 1\n+4 05 6\n1 2\n\n',
  'Input: 3 1\r4 5 6\r1 2\rOutput: 9',
])('typed as %j, a case is clean', (typed) => {
  expect(readCases({ kind: 'stdio', layout: sums }, typed)).toMatchObject([
    { args: ['3 1\n4 5 6\n1 2\n'] },
  ]);
});

test('pasted examples and listed cases are read one by one, each with its own lines', () => {
  const typed = [
    'Example 1\nInput:\n1 2\n7\n1 1\n1 1\nOutput:\n7\n7\n\nA note.\nDrawing:\n7',
    'Example 2\nInput:\n1 1\n0\n1 1',
    '// 3: small\n1 1\n5\n1 1\n\nOutput: "5\\n"',
  ];
  expect(readCases({ kind: 'stdio', layout: sums }, typed.join('\n'))).toMatchObject([
    { args: ['1 2\n7\n1 1\n1 1\n'], claimed: '7\n7\n' },
    { error: 'Line 17: x[1] must be from 1 to 1,000,000,000, but is 0.' },
    { args: ['1 1\n5\n1 1\n'], claimed: '5\n' },
  ]);
});

test.each([
  [sums, '', 'The input ends where n should follow.'],
  [sums, '3 1\n4 5\n1 2', 'Line 2 ends after 2 values, where x[3] should follow.'],
  [sums, '3 1\n4 5 6 7\n1 2', 'Line 2 has more values than it should, from "7" on.'],
  [sums, '3 2\n4 5 6\n1 2\n', 'The input ends where a should follow.'],
  [sums, '3 1\n4 5 6\n1 2\n1 3', 'The input should end after line 3, but goes on with "1".'],
  [sums, '3 1\n4 5 6\n3 2', 'Line 3: b must be from a = 3 to n = 3, but is 2.'],
  [sums, '3 1 4 5 6 3 2', 'Line 1: b must be from a = 3 to n = 3, but is 2.'],
  [sums, '3 1\n4 0 6\n1 2', 'Line 2: x[2] must be from 1 to 1,000,000,000, but is 0.'],
  [sums, '3 1\n4, 5, 6\n1 2', 'Line 2: x[1] must be a whole number, but is "4,".'],
  [
    wide,
    '1000000000000000001 1',
    'Line 1: a must be from 0 to 1,000,000,000,000,000,000, but is 1000000000000000001.',
  ],
  [games, `2\n1\n1\n30\n${'1 '.repeat(30)}`, 'Line 4: n brings the sum of all n over 30.'],
  [updates, '1 1\n1\n3 1 1', 'Line 3 starts with "3", but the kinds of line are 1 and 2.'],
  [graph, '2 1\n2 2 5', 'Line 2: b must differ from a, but both are 2.'],
  [parents, '3\n3 2', 'parent must make a tree, but the edge from 2 to 3 closes a cycle.'],
  [maze, '1 3\n..', 'Line 2: row must have m = 3 characters, but has 2.'],
  [maze, '1 2\n.x', 'Line 2: row may not hold "x".'],
  [words, 'ab\n2\na\na', 'Line 4: word repeats a, but all must differ.'],
])('a bad input is refused (%#)', (layout, typed, error) => {
  expect(readCases({ kind: 'stdio', layout }, typed)).toEqual([{ kind: 'refused', error }]);
});

test.each([
  ['n / x[n', { n: size, x: value }, 'ends where it needs "]"'],
  ['n / n × x', { n: size, x: value }, 'has "x" where it needs "("'],
  ['x[n] / n', { n: size, x: value }, 'no single number of that name comes first'],
  ['n / x[n]', { n: size }, 'no limits for x'],
  ['n / x[n]', { n: size, x: int() }, 'no limits for x'],
  ['n n', { n: size }, 'cannot use the name n again'],
  ['n', { n: size, m: size }, 'has no m'],
])('the layout %s is refused', (notation, fields, why) => {
  expect(() => layoutOf(notation, fields)).toThrow(why);
});

test('the constraints follow from it', () => {
  expect(describeShapes({ kind: 'stdio', layout: sums })).toEqual([
    'Each of `n` and `q` is an integer from 1 to 200,000.',
    '`x[i]` is an integer from 1 to 1,000,000,000.',
    '`a` is an integer from 1 to `n`.',
    '`b` is an integer from `a` to `n`.',
  ]);
  expect(describeShapes({ kind: 'stdio', layout: games })).toContain(
    'The sum of all `n` is at most 30.',
  );
});

test('lists, the last test, grids and graphs are drawn', () => {
  const drawn = (layout, input) => picturesOf(layout, readInput(layout, input));
  expect(drawn(games, '2 1 5 2 6 7')).toEqual({ x: { kind: 'row', items: ['6', '7'], first: 1 } });
  expect(drawn(maze, '2 1 . #').rows).toMatchObject({ kind: 'grid', width: 1 });
  expect(drawn(graph, '3 1 3 1 -4').rows).toMatchObject({
    size: 3,
    directed: true,
    edges: [[2, 0, { label: '-4' }]],
  });
  expect(drawn(parents, '2 1').parent).toMatchObject({ names: ['1', '2'], edges: [[0, 1, {}]] });
});

test('a wrong output is traced to its query, past those that print nothing', () => {
  const input = '2 4\n5 6\n2 1 1\n1 1 9\n2 1 2\n2 2 2\n';
  const wrong = firstWrongAnswer(updates, input, '5 11 6', '5\n15\n6\n');
  expect(wrong.text).toBe('For query 3 (a = 1, b = 2) you printed 11, and the answer is 15.');
  expect([wrong.upTo(), wrong.alone()]).toEqual([
    '2 3\n5 6\n2 1 1\n1 1 9\n2 1 2\n',
    '2 1\n5 6\n2 1 2\n',
  ]);
  const told = (output) => firstWrongAnswer(games, '2 1 5 2 6 6', output, 'first\nsecond\n')?.text;
  expect(['First second', 'first', 'first second first'].map(told)).toEqual([
    'For game 1 you printed First, and the answer is first.',
    'Your output ends before game 2, whose answer is second.',
    undefined,
  ]);
});

test('a fast reference that disagrees with the slow one is a fault', () => {
  const { direct } = stdioDefinition({
    layout: layoutOf('n', { n: size }),
    solve: ({ n }) => [n * n],
    solveSlowly: ({ n }) => (n < 9 ? [n + n] : undefined),
  });
  expect(['2', '9'].map((input) => direct.solve(input).expected)).toEqual(['4\n', '81\n']);
  expect(() => direct.solve('3')).toThrow('The two references disagree on "3".');
});
