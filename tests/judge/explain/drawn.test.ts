import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawVariables, placeInTrie, tableOf } from '../../../judge/explain/replay/drawn.ts';
import { indexNames } from '../../../judge/explain/replay/indexing.ts';
import { openReplay, replayWindow } from '../../../judge/explain/replay/replay.ts';
import { MOST_NODES } from '../../../judge/wasm/recording.ts';
import { measure } from '../../../src/drawings/measure.ts';
import { openPool } from '../../support/judging.ts';
import { open } from '../../support/problems.ts';

const pool = openPool();

/** The variables as a program returns. */
async function variablesAtEnd(id, args, source) {
  const judge = { problem: await open(id), pool };
  const language = source.startsWith('def ') ? 'py' : 'js';
  const { replay, steps, sites } = await openReplay(
    judge,
    { source, language },
    JSON.stringify(args),
  );
  const last = { from: steps.length - 1, to: steps.length, open: {} };
  const [{ site, values }] = (await replayWindow(judge, replay, last)).moments;
  const variables = sites[site].names
    .map((name, at) => [name, values[at]])
    .filter(([, value]) => value);
  return Object.fromEntries(variables);
}

const drawnAtEnd = async (id, args, source) =>
  drawVariables(await variablesAtEnd(id, args, source), source);

test.each([
  ['nums[l] + nums[r - 1] + other[k] + nums[0] + nums[target - n]', ['l', 'r']],
  ['nums.charCodeAt(i), nums[j++]', ['i', 'j']],
  ['nums[right]; best = right - left + 1', ['right', 'left']],
  ['for at, n in enumerate(nums):', ['at']],
  ['const mid = (lo + hi) >> 1; if (nums[mid] < x)', ['mid', 'lo', 'hi']],
])('the pointers of %s', (source, names) => {
  expect(indexNames(source, 'nums')).toEqual(names);
});

test.each([
  'function twoSum(nums, target) { const i = 0, j = 2, far = 1;\nreturn [nums[i], nums[j]] }',
  'def twoSum(nums, target):\n  i, j, far = 0, 2, 1\n  return [nums[i], nums[j]]',
])('a list has its index variables as pointers: %s', async (source) => {
  const { nums } = await drawnAtEnd('two-sum', [[4, 7, 5], 9], source);
  expect([nums.items, nums.pointers]).toEqual([['4', '7', '5'], { i: 0, j: 2 }]);
});

test.each([
  'function reverseList(head) { const tail = head.next.next; tail.next = head.next;\nreturn null }',
  'def reverseList(head):\n  tail = head.next.next\n  tail.next = head.next\n  return None',
])('variables that share nodes share a drawing, with its cycle: %s', async (source) => {
  expect(await drawnAtEnd('reverse-list', [[5, 5, 6]], source)).toEqual({
    head: {
      kind: 'row',
      look: 'chain',
      items: ['5', '5', '6'],
      length: 3,
      loop: 1,
      pointers: { head: 0, tail: 2 },
    },
  });
});

test.each([
  'function levelOrder(root) { const at = root.right;\nreturn [] }',
  'def levelOrder(root):\n  at = root.right\n  return []',
])('a tree names the nodes that variables hold: %s', async (source) => {
  expect(await drawnAtEnd('level-order', [[1, null, 2, 3]], source)).toMatchObject({
    root: { names: ['1', '2 at', '3'], isLeft: [false, false, true], marked: [1] },
  });
});

test.each([
  'function twoSum() { const at = { end: true }, top = { a: { b: at }, c: { end: true } };\nreturn [] }',
  `function twoSum() { const node = (isWord, ...next) => ({ isWord, children: new Map(next) });
     const at = node(true), top = { root: node(false, ['a', node(false, ['b', at])], ['c', node(true)]) };
     return [] }`,
  `function twoSum() { const node = (end, next) => ({ end, kids: Object.assign(Array(26), next) });
     const at = node(true), top = node(false, { 0: node(false, { 1: at }), 2: node(true) });
     return [] }`,
  'def twoSum(nums, target):\n  at = {"$": True}\n  top = {"a": {"b": at}, "c": {"$": True}}\n  return []',
  `def twoSum(nums, target):
    class Node:
        def __init__(self, end, **children): self.end, self.children = end, children
    at = Node(True)
    top = Node(False, a=Node(False, b=at), c=Node(True))
    return []`,
])('a trie is drawn, however it keeps its children: %s', async (source) => {
  expect(await drawnAtEnd('two-sum', [[4, 5], 9], source)).toEqual({
    top: expect.objectContaining({ names: ['•', 'a', 'c', 'b at'], ringed: [2, 3], marked: [3] }),
  });
});

test.each([
  'function twoSum() { const counts = { a: 1 }, after = { a: new Set("b"), b: ["c"] };\nreturn [] }',
  'def twoSum(nums, target):\n  counts, after = {"a": 1}, {"a": {"b"}, "b": ["c"]}\n  return []',
])('other things by letter are no trie: %s', async (source) => {
  expect(await drawnAtEnd('two-sum', [[4, 5], 9], source)).toEqual({});
});

const inJs = (body, params = '') => `function twoSum(${params}) { ${body};\nreturn [] }`;
const inPy = (body) => `def twoSum(nums, target):\n  ${body.replaceAll('\n', '\n  ')}\n  return []`;
const variablesOf = (source) => variablesAtEnd('two-sum', [[4, 5], 9], source);
const drawnOf = (source) => drawnAtEnd('two-sum', [[4, 5], 9], source);

test.each([
  [
    'js',
    (links) =>
      inJs(`const root = ((links) => { const all = links.map((_, val) => new TreeNode(val));
        links.forEach(([l, r], at) => Object.assign(all[at], { left: all[l], right: all[r] }));
        return all[0] })(${links})`),
  ],
  [
    'py',
    (links) =>
      inPy(`def build(links):
  all = {at: TreeNode(at) for at in range(len(links))}
  for at, (l, r) in enumerate(links): all[at].left, all[at].right = all.get(l), all.get(r)
  return all[0]
root = build(${links})`),
  ],
])('every link of a tree is drawn or marked as cut, shared or not, in %s', async (_, write) => {
  const trees = fc
    .tuple(fc.integer({ min: 1, max: 90 }), fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.nat())))
    .map(([size, rewired]) => {
      const links = Array.from({ length: size }, (_, at) => [2 * at + 1, 2 * at + 2]);
      for (const [from, side, to] of rewired.slice(0, 3)) links[from % size][side] = to % size;
      return links;
    });
  const holds = async (links) => {
    const { root } = await drawnOf(write(JSON.stringify(links)));
    const { names, edges, notes = [] } = root;
    for (const [place, name] of names.entries()) {
      if (name === '…') continue;
      const drawn = edges.filter(([from]) => from === place).map(([, to]) => names[to]);
      const real = links[name].filter((to) => to < links.length).map(String);
      expect(drawn.sort()).toEqual(real.map((to) => (names.includes(to) ? to : '…')).sort());
    }
    expect(/more than/.test(notes.join())).toBe(names.includes('…'));
    expect(names.includes('…')).toBe(names.length > MOST_NODES);
    expect(measure(root).points.size).toBe(names.length);
  };
  await fc.assert(fc.asyncProperty(trees, holds), { seed: 1, numRuns: 15 });
});

test.each([
  ["'#'", "'#'", true],
  ["'#'", '{}', true],
  ["'$'", '0', true],
  ["'*'", '1', true],
  ["''", '1', true],
  ["'is_end'", '1', true],
  ["'end'", '{}', true],
  ["'word'", "'b'", true],
  ["'endCount'", '2', true],
  ["'word'", "''", false],
  ["'end'", '0', false],
  ["'count'", '2', false],
  ["'prefix'", "'ab'", false],
])('a trie’s node with %s: %s ends a word: %s', async (key, value, ends) => {
  const trie = `{'a': {'b': {${key}: ${value}}}}`;
  for (const source of [inJs(`const top = ${trie}`), inPy(`top = ${trie}`)]) {
    const { names, ringed } = (await drawnOf(source)).top;
    expect([names, ringed]).toEqual([['•', 'a', 'b'], ends ? [2] : []]);
  }
});

test.each([
  inJs('const top = {}; { let at = top; for (let i = 0; i < 60; i++) at = at.a = {} }'),
  inPy('top = {}\nfor _ in range(60): top = {"a": top}'),
])('a large trie is cut, and says so: %s', async (source) => {
  const { names, notes } = (await drawnOf(source)).top;
  expect([names.length, names.at(-1)]).toEqual([MOST_NODES + 1, '…']);
  expect(notes.join()).toContain('more than 48 nodes');
});

test.each([
  inJs('const rates = { a: { b: 2 }, b: { a: 0.5 } }'),
  inJs('const sets = new (class { f = {} })()'),
  inPy('class Sets: pass\nsets = Sets()\nsets.f = {}'),
])('a graph’s weights, or a field of one letter, make no trie: %s', async (source) => {
  expect(await drawnOf(source)).toEqual({});
});

test('a variable that walks a trie is told by its letters', async () => {
  const source = inJs('const top = { a: { b: { c: {} } } }, at = top.a.b');
  const variables = await variablesOf(source);
  const drawn = drawVariables(variables, source);
  expect(placeInTrie('at', variables, drawn)).toBe('the node at "ab" in top');
});

test.each([
  inJs('const a = new ListNode(1, new ListNode(2)); a.random = a.next'),
  inPy('a = ListNode(1, ListNode(2))\na.random = a.next'),
])('links that are not drawn are named: %s', async (source) => {
  expect((await drawnOf(source)).a.notes).toEqual(['Links by random are not drawn.']);
});

test('a pointer past the part of a list that is drawn is named', async () => {
  const { a } = await drawnOf(inJs('const a = Array(100).fill(0), i = 75, j = 3; a[i] = a[j]'));
  expect([a.pointers, a.notes]).toEqual([{ j: 3 }, [expect.stringMatching(/^i = 75 is past/)]]);
});

test.each([
  inJs(
    'const dp = Array.from({ length: 8 }, () => [0, 0, 0]), i = 5, j = 2; dp[i][j] = dp[i - 1][0]',
  ),
  inPy('dp, i, j = [[0] * 3 for _ in range(8)], 5, 2\ndp[i][j] = dp[i - 1][0]'),
])('a narrow table is drawn, with a mark at [i][j]: %s', async (source) => {
  const variables = await variablesOf(source);
  expect(tableOf('dp', variables.dp, variables, source)).toMatchObject({
    rows: 8,
    columns: 3,
    rowPointers: { i: 5 },
    columnPointers: { j: 2 },
    cursors: [{ name: '[i][j]', row: 5, column: 2 }],
  });
});

test.each([
  inJs('const t = Array.from({ length: 30 }, (_, r) => (r < 25 ? [0, 0] : [0]))'),
  inPy('t = [[0, 0]] * 25 + [[0]] * 5'),
])('a width is given only if every row has it: %s', async (source) => {
  const { rows, columns } = (await variablesOf(source)).t.grid;
  expect([rows, columns]).toEqual([30, undefined]);
});

test.each([
  [inJs('const n = new TreeNode(3, new TreeNode(4)), q = [n, [n.left, 1]]'), '[node 4, 1]'],
  [
    inJs('const n = new TreeNode(3), q = new Queue([n, { node: n, d: 1 }])'),
    '{node: node 3, d: 1}',
  ],
  [inPy('n = TreeNode(3, TreeNode(4))\nq = deque([n, (n.left, 1)])'), '(node 4, 1)'],
  [inPy('n = TreeNode(3)\nq = [n, (n, 1, 2, 3, 4)]'), '(node 3, 1, 2, 3, …)'],
])('a queue names its nodes by their values: %s', async (source, second) => {
  expect((await variablesOf(source)).q.strip.cells).toEqual(['node 3', second]);
});
