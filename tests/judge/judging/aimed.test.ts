import { describe, expect, test } from 'vitest';
import { explain } from '../../../judge/explain/explain.ts';
import { aimedRounds } from '../../../judge/judging/aimed/cases.ts';
import { collisions } from '../../../judge/judging/aimed/collisions.ts';
import { judgeSuite, submit, withGasLimit } from '../../../judge/judging/judge.ts';
import { runtimeFor } from '../../../judge/languages/runtimes.ts';
import { listingOf, newProblem } from '../../../judge/own/format.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { AIMED_GROUP } from '../../../judge/problem/verdicts.ts';
import { openPool } from '../../support/judging.ts';
import { js, open, sourceOf, suiteOf } from '../../support/problems.ts';

const pool = openPool({ size: 2 });
const py = (source) => ({ source, language: 'py' });

/** A sample of the small cases, which each program here passes. */
async function opened(id) {
  const problem = await open(id);
  const small = (await suiteOf(problem)).filter(({ group }) => group === 'small');
  return { judge: { problem, pool }, suite: small.filter((_, at) => at % 10 === 0) };
}

const marking = (mark) => `
function setZeroes(m) {
  const rows = m.map((row) => row.includes(0)), columns = m[0].map((_, c) => m.some((row) => !row[c]));
  m.forEach((row, r) => row.forEach((_, c) => (rows[r] || columns[c]) && (row[c] = ${mark})));
  m.forEach((row) => row.forEach((x, c) => x === ${mark} && (row[c] = 0)));
}`;

const twoSum = (keep) => `
function twoSum(nums, target) {
  const seen = new Map();
  for (const [i, x] of nums.entries()) {
    if (seen.has(target - x)) return [seen.get(target - x), i];
    ${keep}
  }
}`;

test.each([
  ['set-matrix-zeroes', 'a marker in a grid', js(marking('-(10 ** 9) - 7'))],
  ['two-sum', 'a table of 8,192', js(twoSum('if (seen.size < 1 << 13) seen.set(x, i);'))],
  [
    'list-cycle',
    'a marker in a linked list',
    py(
      'def hasCycle(head):\n  while head and head.val != 112:\n    head.val, head = 112, head.next\n  return bool(head)',
    ),
  ],
  [
    'same-tree',
    'a number for a missing child',
    js(
      'const flat = (t) => (t ? [t.val, flat(t.left), flat(t.right)].join() : -1001);\nconst isSameTree = (p, q) => flat(p) == flat(q);',
    ),
  ],
  [
    'contains-duplicate',
    'a modulus',
    py('def containsDuplicate(nums):\n  return len({x % 1000003 for x in nums}) < len(nums)'),
  ],
  [
    'string-codec',
    'a separator',
    js("const encode = (a) => a.join('<SEP>'), decode = (s) => s.split('<SEP>');"),
  ],
  [
    'clone-graph',
    'a table for 64 nodes',
    js(`function cloneGraph(node, copies = []) {
      if (!node || copies[node.val % 64]) return node && copies[node.val % 64];
      const copy = (copies[node.val % 64] = new Node(node.val));
      copy.neighbors = node.neighbors.map((next) => cloneGraph(next, copies));
      return copy;
    }`),
  ],
  [
    'implement-trie',
    'a polynomial hash in a class',
    py(`def hashes(word):
  return list(accumulate(word, lambda h, c: (h * 131 + ord(c)) % (10**9 + 7), initial=0))
class Trie:
  def __init__(self): self.words, self.starts = set(), set()
  def insert(self, word): self.words.add(hashes(word)[-1]); self.starts.update(hashes(word))
  def search(self, word): return hashes(word)[-1] in self.words
  def startsWith(self, word): return hashes(word)[-1] in self.starts`),
  ],
])('%s rejects %s', async (id, _what, solution) => {
  const { judge, suite } = await opened(id);
  const report = await submit(judge, solution, suite);
  expect(report).toMatchObject({ verdict: 'wrong-answer', group: AIMED_GROUP });
  expect(report.passed).toBeGreaterThanOrEqual(suite.length);
  expect(report.total).toBeGreaterThan(report.passed);
});

describe('a failure', () => {
  const alone = openPool({ size: 1 });

  test('is the same with any number of workers, and is reduced', async () => {
    const [{ judge, suite }, solution] = [await opened('set-matrix-zeroes'), js(marking(112))];
    const report = await submit(judge, solution, suite);
    expect(await submit({ ...judge, pool: alone }, solution, suite)).toEqual(report);
    const { reduction } = await explain(judge, solution, report.failure);
    expect(reduction.result.args).toBe('[[[112]]]');
  });

  test('may be a run that never ends on a small case', async () => {
    const { judge, suite } = await opened('two-sum');
    const endless = js(twoSum('while (x === 4242); seen.set(x, i);'));
    expect(await submit(withGasLimit(judge, 2e8), endless, suite)).toMatchObject({
      verdict: 'time-limit',
      group: AIMED_GROUP,
    });
  });
});

test('a right program passes, however slow on an aimed size, and its costs are the suite’s', async () => {
  const { judge, suite } = await opened('two-sum');
  const slow = js(`${sourceOf(judge.problem, 'brute-force')}\nconst LONGEST = 9000;`);
  const { aimed, ...report } = await submit(withGasLimit(judge, 2e8), slow, suite);
  expect(report).toEqual(await judgeSuite(judge, slow, suite));
  expect(report.verdict).toBe('accepted');
  expect(aimed).toBeGreaterThan(20);
});

test.each([
  'bst-kth-smallest',
  'merge-intervals',
  'merge-k-lists',
  'nearest-exit',
  'stream-median',
  'visit-all-nodes',
  'word-ladder',
])('the aimed cases of %s are fair and rightly answered', async (id) => {
  const { judge, suite } = await opened(id);
  const { oracle } = judge.problem;
  const constants = await runtimeFor('js').constants(js('f(-4, 11, 112, "ab", (h * 31) | 0)'));
  const [values, sizes] = await aimedRounds(judge.problem, suite, constants);
  expect(sizes.cases.length).toBeGreaterThan(0);
  for (const item of [...values.cases, ...sizes.cases]) {
    expect(await oracle.validate(JSON.parse(item.args))).toEqual({ kind: 'fair' });
    expect(await oracle.solve(item.args)).toEqual(item);
  }
});

test.each([
  [31n, 2n ** 32n],
  [131n, 1_000_000_007n],
  [911n, 2n ** 61n - 1n],
  [257n, 2n ** 64n],
])('words collide in base %s modulo %s', (base, modulus) => {
  const hash = (word) =>
    [...word].reduce((h, c) => (h * base + BigInt(c.charCodeAt(0))) % modulus, 0n);
  const { pairs, falsePalindrome } = collisions(base, modulus, LETTERS, 100);
  const backwards = [...falsePalindrome].reverse().join('');
  expect(pairs.some(([a, b]) => a !== b && hash(a) === hash(b))).toBe(true);
  expect(backwards).not.toBe(falsePalindrome);
  expect(hash(backwards)).toBe(hash(falsePalindrome));
});

test('a user’s own problem aims cases within its limits', async () => {
  const own = newProblem('largest', {
    title: 'Largest',
    signature: 'largest(nums: int[]): int',
    limits: '1 <= nums.length <= 20\n-10^6 <= nums[i] <= 10^6',
    examples: [{ input: '[1,2]', output: '2', note: '' }],
    reference: js('const largest = (nums) => Math.max(...nums);'),
  });
  const problem = openOwnProblem(own, listingOf(own), pool);
  const suite = (await problem.oracle.suite()).slice(0, 200);
  const skipping = (mark) =>
    submit(
      { problem, pool },
      js(`const largest = (nums) => Math.max(...nums.filter((x) => x !== ${mark}));`),
      suite,
    );
  expect(await skipping(-4321)).toMatchObject({ verdict: 'wrong-answer', group: AIMED_GROUP });
  expect(await skipping(1e6 + 1)).toMatchObject({ verdict: 'accepted' });
});
