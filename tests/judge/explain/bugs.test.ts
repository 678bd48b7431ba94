import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { endlessLoop } from '../../../judge/explain/bugs/endless.ts';
import { findBugs, openDebugSession } from '../../../judge/explain/bugs/find.ts';
import { straysAnew } from '../../../judge/explain/bugs/natural.ts';
import { coverageOf } from '../../../judge/explain/bugs/panel.ts';
import { slowingOf } from '../../../judge/explain/bugs/slowing.ts';
import { followSearch } from '../../../judge/explain/bugs/states.ts';
import { openReplay } from '../../../judge/explain/replay/replay.ts';
import { lineAt } from '../../../judge/explain/replay/timeline.ts';
import { submit, withGasLimit } from '../../../judge/judging/judge.ts';
import { openPool } from '../../support/judging.ts';
import { open, suiteOf } from '../../support/problems.ts';
import { readSlips } from '../../support/slips.ts';

const pool = openPool();

/** A share of the suite, and no fresh cases, keep these quick. */
async function benchFor(id, on = pool) {
  const { oracle, ...parts } = await open(id);
  const suite = (await suiteOf({ oracle, ...parts })).filter(
    ({ args }, at) => at % 6 === 0 && args.length < 2000,
  );
  return {
    suite,
    ...withGasLimit(
      { problem: { ...parts, oracle: { ...oracle, generate: undefined } }, pool: on },
      3e8,
    ),
  };
}

async function find(id, language, source, { on = pool, budget = 3e9 } = {}) {
  const judge = await benchFor(id, on);
  const { failure } = await submit(judge, { source, language }, judge.suite);
  const findings = await findBugs(judge, { source, language }, failure, judge.suite, { budget });
  return { ...findings, ...Object.fromEntries(findings.found.map((one) => [one.kind, one])) };
}

const PATH = `function shortestPathBinaryMatrix(grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const seen = Array.from({ length: n }, () => Array(n).fill(false));
  const queue = [[0, 0, 1]];
  while (queue.length > 0) {
    const [r, c, d] = queue.shift();
    if (r === n - 1 && c === n - 1) return d;
    for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]) {
      const nr = r + dr, nc = c + dc;
      if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
      if (grid[nr][nc] === 1 || seen[nr][nc]) continue;
      seen[nr][nc] = true;
      queue.push([nr, nc, d + 1]);
    }
  }
  return -1;
}`;

const PYTHON_PATH = `def shortestPathBinaryMatrix(grid):
    n = len(grid)
    seen = [[False] * n for _ in range(n)]
    queue = deque([(0, 0, 1)] if grid[0][0] == 0 else [])
    while queue:
        r, c, d = queue.popleft()
        if r == c == n - 1:
            return d
        for nr in range(max(0, r - 1), min(n, r + 2)):
            for nc in range(max(0, c - 1), min(n, c + 2)):
                if grid[nr][nc] == 0 and not seen[nr][nc]:
                    seen[nr][nc] = True
                    queue.append((nr, nc, d + 1))
    return -1`;

const inPath = (from, to, options?) =>
  find('binary-matrix-path', 'js', PATH.replace(from, to), options);
const inPython = (from, to) => find('binary-matrix-path', 'py', PYTHON_PATH.replace(from, to));

describe('a repair', () => {
  test('gives back the right program, and the same findings on any pool', async () => {
    const findings = await inPath('nc < 0', 'nc <= 0');
    expect(findings.repair).toMatchObject({ lines: [11], fixed: PATH });
    expect(findings.repair.text).toMatch(
      /^All \d+ hidden cases pass once an operator is changed on line 11\.$/,
    );
    expect(await inPath('nc < 0', 'nc <= 0', { on: twoWorkers })).toEqual(findings);
  });
  const twoWorkers = openPool({ size: 2 });

  test('can add a missing check, which the cases that fail point to', async () => {
    const { repair, when } = await inPath('  if (grid[0][0] === 1) return -1;\n', '');
    expect(repair.fixed).toContain('{\n  if (grid[0][0] === 1) return -1;\n  const n');
    expect(when.text).toMatch(
      /only when the top left cell of `grid` is .*on none of the \d+ others/,
    );
  });

  test('can move a statement out of a Python loop', async () => {
    expect((await inPython('    return -1', '        return -1')).repair.fixed).toBe(PYTHON_PATH);
  });

  test('can take two edits', async () => {
    const source = PATH.replace('nc < 0', 'nc <= 0').replace(/return -1;\n\}$/, 'return 0;\n}');
    expect((await find('binary-matrix-path', 'js', source, { budget: 8e9 })).repair.fixed).toBe(
      PATH,
    );
  });

  test('keeps TypeScript’s types', async () => {
    const right = PATH.replace('(grid)', '(grid: number[][]): number').replace(
      'shift()',
      'shift()!',
    );
    expect(
      (await find('binary-matrix-path', 'ts', right.replace('nr >= n', 'nr > n'))).repair.fixed,
    ).toBe(right);
  });

  test('is not invented for a wholly wrong approach', async () => {
    const source =
      'function shortestPathBinaryMatrix(grid) {\n  return grid.every((row, i) => row[i] === 0) ? grid.length : -1;\n}';
    const { found, tried } = await find('binary-matrix-path', 'js', source);
    expect(found.filter(({ fixed }) => fixed)).toEqual([]);
    expect(tried).toMatch(/ran \d+ (small )?cases, and tried [\d,]+ small edits/);
  });
});

test('an edit that gives up the method is told from one that keeps it', async () => {
  const search = (mid) => `function search(nums, target) {
  let l = 0, r = nums.length - 1;
  while (l <= r) {
    const mid = ${mid};
    if (nums[mid] === target) return mid;
    const isLeft = nums[l] <= nums[mid]
      ? nums[l] <= target && target < nums[mid]
      : !(nums[mid] < target && target <= nums[r]);
    if (isLeft) r = mid - 1;
    else l = mid + 1;
  }
  return -1;
}`;
  const problem = await open('rotated-search');
  const solution = { source: search('(l + r) >> 1'), language: 'js' };
  const session = await openDebugSession({ problem, pool }, solution);
  const slowing = slowingOf({ ...session, suite: await suiteOf(problem) });
  expect((await slowing(search('l'))).isSlowed).toBe(true);
  expect((await slowing(search('(l + r + 1) >> 1'))).isSlowed).toBe(false);
});

test('a line that no recording gets as far as is not taken to be unreached', async () => {
  const source =
    'function climbStairs(n) {\n  for (let i = 0; i < 1e6; i++) n += 0;\n  return n;\n}';
  const judge = { problem: await open('climbing-stairs'), pool };
  const session = await openDebugSession(judge, { source, language: 'js' });
  const panel = [{ args: '[4]', callLimit: 1e5, fails: true }];
  const lastLine = async (verdict) =>
    (await coverageOf({ ...session, failure: { verdict } }, panel)).lines.get(3);
  expect(await lastLine('wrong-answer')).toBeUndefined();
  expect(await lastLine('time-limit')).toEqual({ failing: 0, passing: 0 });
});

test('reading outside one list does not excuse an edit that reads outside another', async () => {
  const source = `function isAnagram(s, t) {
  let same = true;
  for (let i = 0; i < s.length; i++) same &&= s[i] === t[i];
  return same;
}`;
  const judge = { problem: await open('valid-anagram'), pool };
  const session = await openDebugSession(judge, { source, language: 'js' });
  const panel = ['["a","aa"]', '["aa","a"]'].map((args) => ({ args, callLimit: 1e7, fails: true }));
  expect(await straysAnew(session, source.replace('<', '<='), panel)).toBe(true);
  expect(await straysAnew(session, source.replace('===', '=='), panel)).toBe(false);
});

describe('traps', () => {
  test('one that causes the failure is named', async () => {
    const { repair } = await inPath(
      'Array.from({ length: n }, () => Array(n).fill(false))',
      'Array(n).fill(Array(n).fill(false))',
    );
    expect(repair).toMatchObject({
      lines: [4],
      text: expect.stringContaining('`fill` puts the one'),
    });
    expect((await inPython(' for _ in range(n)]', '] * n')).repair.text).toContain(
      'holds the one `[False] * n` many times',
    );
  });

  test('one that is there but does no harm is not', async () => {
    const { found } = await inPath('nc < 0', 'nc <= 0 || Array(n).fill([]).length % 2 === 5');
    expect(JSON.stringify(found)).not.toMatch(/`fill` puts|keeps the sign/);
  });

  test('an index of -1 is seen on the failing run', async () => {
    const { index } = await inPython('max(0, c - 1)', 'max(-1, c - 1)');
    expect(index).toMatchObject({
      lines: [11],
      text: expect.stringContaining('`grid[nr][nc]` on line 11 uses the index -1'),
    });
  });
});

describe('a time-out', () => {
  const endlessIn = async (id, solution, args) =>
    endlessLoop(await openDebugSession({ problem: await open(id), pool }, solution), args);

  test('has its repeated work counted, and a forgotten line put back', async () => {
    const { time, repair, endless } = await inPath('      seen[nr][nc] = true;\n', '', {
      budget: 1e10,
    });
    expect(time.text).toMatch(
      /Of the first [\d,]+ items that line 13 adds to `queue`, only \d+ are different/,
    );
    expect([repair.lines, endless]).toEqual([[12, 13], undefined]);
  });

  test.each([
    [
      'js',
      'function numSquares(n) {\n  const all = [...Array(9000).keys()];\n  for (let i = 0; ; i++) {\n    all.includes(-i);\n  }\n}',
      'includes',
    ],
    [
      'py',
      'def numSquares(n):\n    all = list(range(9000))\n    for i in count():\n        -i in all',
      'in all',
    ],
  ])(
    'has its costly line named in %s, and is not called endless while its state moves',
    async (language, source, scan) => {
      const { time, endless } = await find('perfect-squares', language, source, { budget: 0 });
      expect([time.lines, endless]).toEqual([[4], undefined]);
      expect(time.text).toContain(`\`${scan}\` on that line is used on as many as 9,000 items`);
    },
  );

  test.each([
    [
      'js',
      'function numSquares(n) {\n  let side = 1;\n  while (n >= 0) {\n    side = 1 - side;\n  }\n}',
    ],
    ['py', 'def numSquares(n):\n    side = 1\n    while n >= 0:\n        side = 1 - side'],
  ])('is called endless in %s once its state repeats', async (language, source) => {
    const endless = await endlessIn('perfect-squares', { language, source }, '[12]');
    expect(endless).toMatchObject({ lines: [3], text: expect.stringContaining('after 4 steps') });
    expect(endless.text).toContain('It goes on while `n >= 0`, and `n` stays `12`.');
  });

  test('is called endless when its state takes a hundred steps to repeat', async () => {
    const source = 'function numSquares(n) {\n  while (n >= 0) {\n    n = (n + 1) % 50;\n  }\n}';
    const { endless } = await find('perfect-squares', 'js', source, { budget: 0 });
    expect(endless).toMatchObject({ lines: [2], text: expect.stringContaining('after 100 steps') });
  });

  test('with a large queue is looked at without running out of gas', async () => {
    const slip = readSlips(readFileSync('tests/slips/held-out.txt', 'utf8')).find(
      ({ id, header }) => id === 'binary-matrix-path' && header.includes('duplicates multiply'),
    );
    const rows =
      '0000000001100 1000000001100 0001100001000 0000000101000 0000000011000 0000001001010 1000000101011 0000000001000 0000000011001 0001000001000 0000000001000 1000000001000 0000110001000';
    const grid = rows.split(' ').map((row) => [...row].map(Number));
    expect(await endlessIn(slip.id, slip, JSON.stringify([grid]))).toBeUndefined();
  });
});

describe('the search', () => {
  test('is seen to miss a state, which is drawn', async () => {
    const { astray } = await inPath('nc < 0', 'nc <= 0 && r > 1 || nc < 0', { budget: 0 });
    expect(astray.text).toMatch(/never seen to queue|first queues/);
    expect(astray.moment.scene.trail.length).toBeGreaterThan(1);
  });

  test.each([
    ['js', PATH, 14],
    ['py', PYTHON_PATH, 13],
  ])('is followed step by step in %s', async (language, source, line) => {
    const [judge, solution, args] = [
      await benchFor('binary-matrix-path'),
      { source, language },
      '[[[0,0,1],[1,0,0],[1,1,0]]]',
    ];
    const queued = await followSearch(await openDebugSession(judge, solution), args);
    const opened = await openReplay(judge, solution, args);
    expect(queued.map(({ step }) => lineAt(opened, step))).toEqual(Array(5).fill(line));
  });
});

test.each([
  [
    'a stored 0 that counts as missing',
    'two-sum',
    'py',
    'def twoSum(nums, target):\n  seen = {}\n  for i, x in enumerate(nums):\n    if seen.get(target - x): return seen[target - x], i\n    seen[x] = i',
    'if target - x in seen:',
  ],
  [
    'a swap in two steps',
    'climbing-stairs',
    'js',
    'function climbStairs(n) {\nlet a = 1, b = 1\nwhile (n--) {\na = b\nb = a + b\n}\nreturn a\n}',
    '[a, b] = [b, a + b]',
  ],
  [
    'a swap of children in two steps',
    'invert-tree',
    'py',
    'def invertTree(root):\n  if not root: return None\n  root.left = invertTree(root.right)\n  root.right = invertTree(root.left)\n  return root',
    'root.left, root.right = invertTree(root.right), invertTree(root.left)',
  ],
  [
    'an infinity that gets out',
    'coin-change',
    'js',
    'function coinChange(coins, amount) {\nconst best = [0];\nfor (let a = 1; a <= amount; a++)\nbest[a] = 1 + Math.min(...coins.map((c) => best[a - c] ?? Infinity));\nreturn best[amount];\n}',
    'best[amount] === Infinity ? -1 : best[amount]',
  ],
  [
    'a pop from an empty stack',
    'valid-parentheses',
    'py',
    "def isValid(s):\n  stack = []\n  pairs = {')': '(', ']': '[', '}': '{'}\n  for c in s:\n    if c in pairs:\n      if stack.pop() != pairs[c]: return False\n    else: stack.append(c)\n  return not stack",
    'if not stack or stack.pop()',
  ],
])('%s is repaired as a person would', async (_, id, language, source, fixed) => {
  const { repair } = await find(id, language, source, { budget: 1e10 });
  expect(repair?.fixed).toContain(fixed);
});
