/** Programs whose fault lies in no constant of theirs, or that only a problem's own cases can show. */
import { expect, test } from 'vitest';
import { judgeSuite, submit, withGasLimit } from '../../judge/judging/judge.ts';
import { AIMED_GROUP } from '../../judge/problem/verdicts.ts';
import { islandsOf } from '../../problems/grids/shortest-bridge/definition.ts';
import { openPool } from '../support/judging.ts';
import { js, open, suiteOf } from '../support/problems.ts';

const pool = openPool();

const groupingBy = (start, step) => `
function groupAnagrams(words) {
  const groups = {};
  for (const word of words) {
    const codes = [...word].map((letter) => letter.charCodeAt(0));
    (groups[word.length + ':' + codes.reduce((h, k) => ${step}, ${start})] ??= []).push(word);
  }
  return Object.values(groups);
}`;

test.each([
  ['group-anagrams', 'hashes that collide', groupingBy(0, 'h + 10 ** (k - 97)')],
  ['group-anagrams', 'hashes that collide', groupingBy(0, 'h + k ** 4')],
  ['group-anagrams', 'hashes that collide', groupingBy(1, 'h * k')],
  [
    'group-anagrams',
    'hashes that collide',
    `const keyOf = (word) => [...'abcdefghijklmnopqrstuvwxyz'].map((c) => (word.split(c).length - 1).toString(16)).join('');
    const groupAnagrams = (words) => Object.values(_.groupBy(words, keyOf));`,
  ],
  [
    'coin-change',
    'largest unused',
    `function coinChange(coins, amount) {
      const taken = Math.max(0, Math.floor(amount / Math.max(...coins)) - 20);
      const best = [0];
      for (let at = 1; at <= amount - taken * Math.max(...coins); at++)
        best[at] = 1 + Math.min(...coins.map((coin) => best[at - coin] ?? Infinity));
      return best.at(-1) === Infinity ? -1 : best.at(-1) + taken;
    }`,
  ],
  [
    'three-sum',
    'at the far end',
    `function threeSum(nums) {
      const values = [...new Set(nums.sort((a, b) => a - b).slice(0, 2000))];
      return values.flatMap((a) => values.flatMap((b) => (a < b && b < -a - b && nums.includes(-a - b) ? [[a, b, -a - b]] : [])));
    }`,
  ],
  [
    'validate-bst',
    'far from the root',
    `const isValidBST = (node, tests = []) =>
      !node ||
      (tests.every((suits) => suits(node.val)) &&
        isValidBST(node.left, [...tests.slice(-20), (value) => value < node.val]) &&
        isValidBST(node.right, [...tests.slice(-20), (value) => value > node.val]));`,
  ],
  [
    'word-break',
    'one start of many',
    `const wordBreak = (s, words) =>
      !s || words.filter((word) => s.startsWith(word)).slice(0, 8).some((word) => wordBreak(s.slice(word.length), words));`,
  ],
  [
    'word-ladder',
    'inherited names',
    `function ladderLength(start, end, words) {
      const [seen, queue] = [[], [[start, 1]]];
      for (const [word, length] of queue) {
        if (word === end) return length;
        for (const next of words)
          if (!seen[next] && [...next].filter((c, i) => c !== word[i]).length === 1)
            seen[next] = queue.push([next, length + 1]);
      }
      return 0;
    }`,
  ],
  [
    'coin-change',
    'few ways to pay',
    `function coinChange(coins, amount) {
      const best = Array.from({ length: amount + 1 }, () => ({ paid: 0, used: 0 }));
      for (const coin of coins.sort((a, b) => b - a))
        for (let at = coin; at <= amount; at++) {
          const next = { paid: best[at - coin].paid + coin, used: best[at - coin].used + 1 };
          if (next.paid > best[at].paid || next.used < best[at].used) best[at] = next;
        }
      return best[amount].paid === amount ? best[amount].used : -1;
    }`,
  ],
  [
    'snakes-and-ladders',
    'layers that repeat',
    `function snakesAndLadders(board) {
      const marks = [0, ...board.reverse().flatMap((row, r) => (r % 2 ? row.reverse() : row))];
      for (let [layer, rolls] = [[1], 1]; ; rolls++) {
        const landed = layer.flatMap((from) => [1, 2, 3, 4, 5, 6].map((roll) => from + roll));
        const next = new Set(landed.filter((at) => marks[at]).map((at) => (marks[at] < 0 ? at : marks[at])));
        if (next.has(marks.length - 1)) return rolls;
        if (next.size === layer.length && layer.every((at) => next.has(at))) return -1;
        layer = [...next];
      }
    }`,
  ],
  [
    'increasing-subsequence',
    'far apart',
    `function lengthOfLIS(nums) {
      const best = [];
      nums.forEach((x, i) => (best[i] = 1 + Math.max(0, ...best.slice(-50).filter((_, j) => nums[Math.max(0, i - 50) + j] < x))));
      return Math.max(...best);
    }`,
  ],
  [
    'common-subsequence',
    'far apart',
    `function longestCommonSubsequence(a, b) {
      let row = Array(b.length + 1).fill(0);
      for (let i = 0; i < a.length; i++) {
        const next = [...row];
        for (let j = Math.max(0, i - 50); j < Math.min(b.length, i + 50); j++)
          next[j + 1] = a[i] === b[j] ? row[j] + 1 : Math.max(row[j + 1], next[j]);
        row = next;
      }
      return Math.max(...row);
    }`,
  ],
  [
    'graph-valid-tree',
    'keys that collide',
    `const validTree = (n, edges) =>
      new Set(edges.map(([a, b]) => Math.min(a, b) * 1000 + Math.max(a, b))).size === n - 1;`,
  ],
])('%s has "%s"', async (id, name, source) => {
  const problem = await open(id);
  const cases = (await suiteOf(problem)).filter(({ group }) => group === name);
  const report = await judgeSuite(withGasLimit({ problem, pool }, 2e8), js(source), cases);
  expect(report.verdict).toBe(id === 'snakes-and-ladders' ? 'time-limit' : 'wrong-answer');
});

test('a Sudoku solver that gives up meets harder boards', async () => {
  const problem = await open('sudoku');
  const source = `function solveSudoku(board) {
    let steps = 0;
    const fits = (r, c, d) =>
      board.every((row, i) => row[c] !== d && board[r][i] !== d && board[r - (r % 3) + (i % 3)][c - (c % 3) + Math.floor(i / 3)] !== d);
    (function fill(at) {
      if (at === 81) return true;
      const [r, c] = [Math.floor(at / 9), at % 9];
      if (board[r][c] !== '.') return fill(at + 1);
      if (++steps > 21000) return true;
      for (const d of '123456789') if (fits(r, c, d) && ((board[r][c] = d), fill(at + 1))) return true;
      board[r][c] = '.';
    })(0);
  }`;
  const examples = await Promise.all(
    problem.spec.examples.map(({ args }) => problem.oracle.solve(JSON.stringify(args))),
  );
  expect(await submit({ problem, pool }, js(source), examples)).toMatchObject({
    verdict: 'wrong-answer',
    group: AIMED_GROUP,
  });
});

test.each(['shortest-bridge', 'far-from-land'])('%s leaves time to try every pair', async (id) => {
  const problem = await open(id);
  for (const { args } of (await suiteOf(problem)).filter(({ args }) => args.length > 5000)) {
    const [grid] = JSON.parse(args);
    const [one, other] =
      id === 'shortest-bridge'
        ? islandsOf(grid).map(({ size }) => size)
        : [0, 1].map((kind) => grid.flat().filter((cell) => cell === kind).length);
    // A wasteful turn of the loop takes some 3,000 gas.
    expect(3000 * one * other).toBeLessThan(problem.spec.gasLimit / 2);
  }
});
