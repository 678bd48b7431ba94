import { describe, expect, test } from 'vitest';
import { crashAmong, crashOf } from '../../../judge/explain/bugs/crash.ts';
import { editsFor } from '../../../judge/explain/bugs/crash-edits.ts';
import { findBugs, openDebugSession } from '../../../judge/explain/bugs/find.ts';
import { linesOf } from '../../../judge/explain/bugs/tell-changes.ts';
import { openReplay } from '../../../judge/explain/replay/replay.ts';
import { lineAt } from '../../../judge/explain/replay/timeline.ts';
import { run, submit } from '../../../judge/judging/judge.ts';
import { spliced } from '../../../judge/languages/edit.ts';
import { answerArgs } from '../../../judge/problem/typed/answer-cases.ts';
import { openPool } from '../../support/judging.ts';
import { open, suiteOf } from '../../support/problems.ts';

const pool = openPool();

async function crashed(id, language, source, args) {
  const problem = await open(id);
  const session = await openDebugSession({ problem, pool }, { source, language });
  const { cases } = await run(session, session.solution, [await answerArgs(problem, args)]);
  const { finding, edits = [] } = (await crashOf(session, cases[0])) ?? {};
  const tries = edits
    .toSorted((a, b) => a.cost - b.cost)
    .map((edit) => spliced(source, edit.splices));
  return { ...finding, tries, session, failure: cases[0] };
}

const indented = (lines) => lines.map((line) => `    ${line}`).join('\n');

/** The first of the lines is line 2. */
const py = (lines, nums = [4, 0, 7]) =>
  crashed('max-subarray', 'py', `def maxSubArray(nums):\n${indented(lines)}\n`, [nums]);

const js = (lines, language = 'js') =>
  crashed('max-subarray', language, `function maxSubArray(nums) {\n${indented(lines)}\n}\n`, [
    [4, 0, 7],
  ]);

describe('an index out of range', () => {
  test('starts from the loop that ran it there, and is seen at the step that threw', async () => {
    const { text, lines, moment, session } = await py([
      't = 0',
      'for i in range(len(nums) + 1):',
      '    t += nums[i]',
    ]);
    expect(text).toBe(
      '`nums[i]` on line 4 is out of range: `i` is 3, and `nums` has 3 items, so its last index is 2. The loop on line 3 took `i` to 3.',
    );
    expect(lines).toEqual([3, 4]);
    const replay = await openReplay(session, session.solution, moment.args);
    expect([moment.step, lineAt(replay, moment.step)]).toEqual([replay.thrown.step, 4]);
  });

  test('starts from its own line where that adds to the counter', async () => {
    const { lines, tries } = await py([
      'for i in range(len(nums)):',
      '    if nums[i + 1] > 9: return i',
    ]);
    expect(lines).toEqual([3, 2]);
    expect(tries[0]).toContain('if i + 1 < len(nums) and nums[i + 1] > 9');
  });

  test('starts from a table that is too short', async () => {
    const { lines } = await py(['seen = [0] * 5', 'for x in nums:', '    seen[x] += 1']);
    expect(lines).toEqual([2, 4, 3]);
  });

  test('is not one that a test passes by', async () => {
    const { text } = await py(['i, j = 3, 5', 'if not i > 2 and nums[i] or nums[j]: pass']);
    expect(text).toMatch(/^`nums\[j\]` on line 3/);
  });

  test('is not put down to an assignment that did not run', async () => {
    const { text } = await py(['i = 3', 'if nums[1]: i = 3', 'return nums[i]']);
    expect(text).toContain('Line 2 set `i` to 3.');
  });

  test('has no value from outside a comprehension that binds it', async () => {
    const { text } = await py(['i = 9', 'return [nums[i] for i in range(4)]']);
    expect(text).toBe('`nums[i]` on line 3 is out of range.');
  });

  test('names the test that it passed by one, behind a read of undefined', async () => {
    const { text, lines, tries } = await js(
      [
        'const rows: number[][] = [nums];',
        'const at = (r: number) => {',
        '  if (r > rows.length) return 0;',
        '  return rows[r][0];',
        '};',
        'return at(0) + at(1);',
      ],
      'ts',
    );
    expect(text).toContain('`r` is 1, and `rows` has 1 item');
    expect(text).toContain('The call on line 7 passed 1 as `r`.');
    expect(lines[0]).toBe(4);
    expect(tries[0]).toContain('r >= rows.length');
  });

  test('in C++', async () => {
    const source = `class Solution { public: int maxSubArray(vector<int>& nums) {
  int best = 0;
  for (int i = 0; i <= nums.size(); i++)
    best = max(best, nums[i]);
  return best;
} };`;
    const { text, lines, tries } = await crashed('max-subarray', 'cpp', source, [[4, 0, 7]]);
    expect(text).toContain('`i` is 3, and `nums` has 3 items');
    expect(lines).toEqual([3, 4]);
    expect(tries[0]).toContain('i < nums.size()');
  });
});

test('a null starts from the loop that tests too little', async () => {
  const source = `def hasCycle(head):\n${indented(['while head:', '    head = head.next.next'])}`;
  const { text, lines, tries } = await crashed('list-cycle', 'py', source, [[5], -1]);
  expect(text).toContain('`head.next` is `None` here, where `head` is node 5.');
  expect(lines).toEqual([2, 3]);
  expect(tries[0]).toContain('while head and head.next:');
});

test.each([
  [
    'a function with no return',
    py,
    ['def f(x):', '    abs(x)', 'y = f(1)', 'return y + 1'],
    '`f` reached its end without a `return`',
    3,
  ],
  [
    'a sort in place',
    py,
    ['a = nums.sort()', 'return a[0]'],
    '`sort` works on `nums` in place',
    2,
    '    nums.sort()',
  ],
  [
    'an empty stack',
    py,
    ['stack = []', 'return stack.pop()'],
    '`stack` is empty here',
    3,
    'if not stack: return',
  ],
  [
    'a missing key',
    py,
    ['d = {4: 1}', 'for x in nums:', '    d[x] += 1'],
    '`x` is 0, and `d` has no such key',
    4,
    'if x not in d: d[x] = 0',
  ],
  [
    'a divisor of 0',
    py,
    ['for x in nums:', '    y = 8 // x'],
    'divides by `x`, which is 0 here',
    3,
  ],
  [
    'a fraction as an index',
    py,
    ['m = len(nums) / 2', 'return nums[m]'],
    'Line 2 set `m` to 1.5.',
    2,
  ],
  [
    'a misspelt name',
    py,
    ['best = 0', 'bset.real', 'return bset'],
    'The nearest name is `best`.',
    3,
    'best.real\n    return best',
  ],
  ['another language’s null', py, ['return null'], 'that is `None`', 2, 'return None'],
  [
    'another language’s length',
    py,
    ['return nums.length'],
    'write `len(nums)`',
    2,
    'return len(nums)',
  ],
  [
    'a variable from outside',
    py,
    ['n = 0', 'def f():', '    n += 1', 'f()'],
    '`nonlocal n`',
    4,
    'nonlocal n\n        n += 1',
  ],
  [
    'a missing argument',
    py,
    ['def f(a, nums): return a', 'return f(1)'],
    'with 1 argument, but line 2 gives it 2 parameters',
    3,
    'f(1, nums)',
  ],
  [
    'any other error',
    py,
    ['k = sorted(nums)', 'return {k: 1}'],
    'When line 3 fails, `k` is `[0, 4, 7]`.',
    3,
  ],
  [
    'a constant',
    js,
    ['const best = 0;', 'best = 1;'],
    'line 2 declares it with `const`',
    2,
    'let best',
  ],
  [
    'a name in its dead zone',
    js,
    ['f(x);', 'const x = 1;', 'function f() {}'],
    'Line 3 would give it one.',
    2,
  ],
  [
    'a name from an inner block',
    js,
    ['{ let x = 1; }', 'return x;'],
    'exists only inside its own block',
    3,
  ],
  [
    'a method that is not there',
    js,
    ['nums.slice().length;', 'nums.append(Math.abs(1));'],
    'write `push`',
    3,
    'nums.push(',
  ],
  [
    'what an empty list gave',
    js,
    ['const s = [];', 'const top = s.pop();', 'return top.x;'],
    '`s.pop()` finds nothing: `s` is empty here.',
    4,
  ],
])('%s', async (_, inLanguage, body, words, line, edited) => {
  const { text, lines, tries } = await inLanguage(body);
  expect(text).toContain(words);
  expect(lines[0]).toBe(line);
  if (edited) expect(tries[0]).toContain(edited);
});

test('a value that only holds a null is not said to be one', async () => {
  const { text } = await py(['d = {1: None, 2: 5}', 'return sum(d.values())']);
  expect(text).toBe('When line 3 fails, `d` is `{1: None, 2: 5}`.');
});

test('a class’s own names are not said to be in scope', async () => {
  const source = `class Solution:\n${indented(['start = 0', 'def maxSubArray(self, nums): return other'])}`;
  const { text } = await crashed('max-subarray', 'py', source, [[1]]);
  expect(text).toMatch(/The names in scope include `nums`\.$/);
});

test('a method that is called without its object', async () => {
  const source =
    'class Solution {\n  maxSubArray(nums) { return first(nums); }\n  first(a) { return a[0]; }\n}';
  const { text, tries } = await crashed('max-subarray', 'js', source, [[1]]);
  expect(text).toContain('`this.first`');
  expect(tries[0]).toContain('return this.first(nums)');
});

describe('a stack overflow', () => {
  test('whose arguments come round again', async () => {
    const { text } = await js(['const f = (i) => f(1 - i);', 'return f(0);']);
    expect(text).toContain('the very arguments of a call of it that has not ended: `i` is 0.');
  });

  test('that steps over its base case', async () => {
    const { text, lines } = await js([
      'function f(n) {',
      '  if (n === 0) return 0;',
      '  return f(n - 2);',
      '}',
      'return f(3);',
    ]);
    expect(text).toContain(
      '`n` goes 3, 1, -1, -3 and so on. The test `n === 0` on line 3 does not stop it.',
    );
    expect(lines).toEqual([3, 4]);
  });
});

test('nothing is said of an error that the program throws itself', async () => {
  expect((await js(['throw new Error(`${nums}`);'])).text).toBeUndefined();
});

test('a crash on another case names that case', async () => {
  const { session, failure } = await js(['return nums[3].x;']);
  const { finding } = await crashAmong(session, [{ ...failure, verdict: 'wrong-answer' }, failure]);
  expect(finding.text).toMatch(/^It also crashes, on the input `\[4,0,7\]`\. Line 2/);
});

test('crashes that hide each other are undone in one edit', async () => {
  const { session, failure } = await py(['a = []', 'a.push(null)', 'return a.length']);
  const edits = await editsFor(session, await crashOf(session, failure));
  expect(spliced(session.solution.source, edits.at(-1).splices)).toContain(
    indented(['a = []', 'a.append(None)', 'return len(a)']),
  );
});

test('a check that is added names the line that it guards first', () => {
  const place = { side: 'between', lines: [7, 8] };
  expect(linesOf([{ ...place, kind: 'add-check' }])).toEqual([8, 7]);
  expect(linesOf([{ ...place, kind: 'add-statement' }])).toEqual([7, 8]);
});

test('an unknown name is repaired at all its places within the first tries', async () => {
  const { oracle, ...parts } = await open('max-subarray');
  const suite = (await suiteOf({ oracle, ...parts })).slice(0, 60);
  const judge = { problem: { ...parts, oracle: { ...oracle, generate: undefined } }, pool };
  const source = `def maxSubArray(nums):\n${indented(['best = run = arr[0]', 'for x in arr[1:]:', '    run = max(run, 0) + x', '    best = max(best, run)', 'return best'])}\n`;
  const solution = { source, language: 'py' };
  const { failure } = await submit(judge, solution, suite);
  const { found, tried } = await findBugs(judge, solution, failure, suite);
  expect(found.slice(0, 2)).toMatchObject([
    { kind: 'repair', fixed: source.replaceAll('arr', 'nums') },
    { kind: 'crash', lines: [2, 3] },
  ]);
  expect(Number(/tried (\d+) small/.exec(tried)[1])).toBeLessThan(30);
});
