import { expect, test } from 'vitest';
import { drawVariables, indexNames } from '../../../judge/explain/replay/drawn.ts';
import { openReplay, replayWindow } from '../../../judge/explain/replay/replay.ts';
import { openPool } from '../../support/judging.ts';
import { open } from '../../support/problems.ts';

const pool = openPool();

/** The drawings just before a program's last statement. */
async function drawnAtEnd(id, args, source) {
  const bench = { problem: await open(id), pool };
  const language = source.startsWith('def ') ? 'py' : 'js';
  const { replay, steps, sites } = await openReplay(
    bench,
    { source, language },
    JSON.stringify(args),
  );
  const last = { from: steps.length - 1, to: steps.length, open: {} };
  const [{ site, values }] = (await replayWindow(bench, replay, last)).moments;
  const variables = sites[site].names
    .map((name, at) => [name, values[at]])
    .filter(([, value]) => value);
  return drawVariables(Object.fromEntries(variables), source);
}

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
