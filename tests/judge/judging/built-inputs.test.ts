import { expect, test } from 'vitest';
import { showValue } from '../../../judge/base/json.ts';
import { run } from '../../../judge/judging/judge.ts';
import { answerArgs } from '../../../judge/problem/typed/answer-cases.ts';
import { inAnyOrder, inAnyOrderThroughout } from '../../../problems/kit/any-order.ts';
import { openPool } from '../../support/judging.ts';
import { open } from '../../support/problems.ts';

const pool = openPool();

async function judge(id, args, source) {
  const problem = await open(id);
  const language = source.startsWith('def ') ? 'py' : 'js';
  const report = await run({ problem, pool }, { source, language }, [
    await answerArgs(problem, args),
  ]);
  const { verdict, actual, message } = report.cases?.[0] ?? report;
  return { verdict, actual: actual && showValue(actual), message };
}

test.each([
  'let kept; const encode = (strs) => ((kept = strs), "x"); const decode = () => kept ?? [];',
  'def encode(strs):\n  global kept\n  kept = strs\n  return "x"\ndef decode(s): return kept\nkept = []',
])('nothing but the text passes from encode to decode: %s', async (source) => {
  expect(await judge('string-codec', [['a']], source)).toEqual({
    verdict: 'wrong-answer',
    actual: '[]',
    message: 'encode gave "x", which is all that decode gets.',
  });
});

test.each([
  'const encode = (strs) => strs.join("\\ud800"), decode = (s) => s.split("\\ud800");',
  'class Codec { encode(strs) { return strs.join("😀") } decode(s) { return s.split("😀") } }',
  'def encode(strs): return "\\ud800".join(strs)\ndef decode(s): return s.split("\\ud800")',
])('any character reaches decode unharmed: %s', async (source) => {
  const { verdict } = await judge('string-codec', [['\0\r\n', '', 'ÿ"\\']], source);
  expect(verdict).toBe('accepted');
});

test.each([
  ['string-codec', [['a']], 'const encode = (strs) => strs, decode = (s) => s;'],
  ['string-codec', [['a']], 'def encode(strs): return strs\ndef decode(s): return s'],
  ['tree-codec', [[1]], 'const serialize = (root) => [root], deserialize = ([root]) => root;'],
  ['tree-codec', [[1]], 'def serialize(root): return root\ndef deserialize(data): return data'],
])('%s refuses the input itself as its encoding', async (id, args, source) => {
  expect((await judge(id, args, source)).message).toMatch(
    /^(encode|serialize) must return a string/,
  );
});

test('a tree may travel as a flat list, or as JSON that gives plain objects', async () => {
  const flat = `const serialize = (root) => root && [root.val, null];
    const deserialize = (data) => data && new TreeNode(data[0]);`;
  const json = 'const serialize = JSON.stringify, deserialize = JSON.parse;';
  for (const [tree, source] of [
    [[], flat],
    [[0], flat],
    [[1, null, 2], json],
  ])
    expect((await judge('tree-codec', [tree], source)).verdict).toBe('accepted');
});

test.each(['function encode(strs) { return "" }', 'def encode(strs): return ""'])(
  'the half of a codec that is missing is named: %s',
  async (source) => {
    expect((await judge('string-codec', [['a']], source)).message).toMatch(
      /^No function named decode/,
    );
  },
);

test.each([
  'function hasCycle(...args) { return args.length === 1 && args[0].next.next.next === args[0].next }',
  'def hasCycle(head): return head.next.next.next is head.next',
])('the tail links back, and pos is not passed: %s', async (source) => {
  expect((await judge('list-cycle', [[5, 5, 5], 1], source)).verdict).toBe('accepted');
});

test.each([
  ['const lowestCommonAncestor = (root, p, q) => root.left === p && root.right === q && root', '2'],
  ['def lowestCommonAncestor(root, p, q): return root.left is p and root.right is q and root', '2'],
  ['const lowestCommonAncestor = (root) => root.val', '2 (not a node)'],
  ['def lowestCommonAncestor(root, p, q): return root.val', '2 (not a node)'],
])('p and q are the very nodes, and a node must come back: %s', async (source, actual) => {
  expect(await judge('bst-common-ancestor', [[2, 1, 3], 1, 3], source)).toMatchObject({ actual });
});

test.each([
  ['node', 'node', 'node 1 is the original, and no copy'],
  [
    'new _Node(1, node.neighbors)',
    'Node(1, node.neighbors)',
    'node 1 links to the original node 2',
  ],
  [
    'new Node(1, [new Node(2, [new Node(1)])])',
    'Node(1, [Node(2, [Node(1)])])',
    'node 2 links to a second node 1',
  ],
  ['new Node(1, [2])', 'Node(1, [2])', 'node 1 has neighbors that are not all nodes'],
  [
    'new Node(1, [new Node(7)])',
    'Node(1, [Node(7)])',
    'node 7 has a value that the original lacks',
  ],
])('%s is no deep copy', async (js, py, fault) => {
  for (const source of [
    `const cloneGraph = (node) => ${js}`,
    `def cloneGraph(node): return ${py}`,
  ]) {
    expect(await judge('clone-graph', [[[2], [1]]], source)).toMatchObject({
      verdict: 'wrong-answer',
      actual: `a graph in which ${fault}`,
    });
  }
});

test('order is free where it should be, but copies count', () => {
  const right = [
    [1, 2],
    [3, 4],
  ];
  expect(inAnyOrder(right.toReversed(), right)).toBeUndefined();
  expect(
    inAnyOrder(
      [
        [2, 1],
        [3, 4],
      ],
      right,
    ),
  ).toBe('[2,1] does not belong in the answer.');
  expect(
    inAnyOrderThroughout(
      [
        [4, 3],
        [2, 1],
      ],
      right,
    ),
  ).toBeUndefined();
  expect(inAnyOrderThroughout([[1, 2]], right)).toBe('[3,4] is missing.');
  expect(
    inAnyOrderThroughout(
      [
        [1, 2],
        [2, 1],
        [3, 4],
      ],
      right,
    ),
  ).toBe('You have [1,2] 2 times, and the answer has it 1 time.');
  expect(
    inAnyOrderThroughout(
      [
        ['1', '2'],
        [3, 4],
      ],
      right,
    ),
  ).toMatch(/does not belong/);
});
