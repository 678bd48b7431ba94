import { describe, expect, test } from 'vitest';
import { findBugs } from '../../../../judge/explain/bugs/find.ts';
import { watcherOf } from '../../../../judge/explain/bugs/observe.ts';
import { queueWatcher } from '../../../../judge/explain/bugs/states.ts';
import { submit } from '../../../../judge/judging/judge.ts';
import { dialect } from '../../../../judge/languages/cpp/edits/dialect.ts';
import { spliced } from '../../../../judge/languages/edit.ts';
import { compile } from '../../../../judge/languages/programs.ts';
import { runtimeFor } from '../../../../judge/languages/runtimes.ts';
import { parse } from '../../../../judge/languages/syntax/parsed.ts';
import { openWorkbench } from '../../../../judge/languages/syntax/workbench.ts';
import { open, suiteOf } from '../../../support/problems.ts';
import { pool } from './support.ts';

const language = 'cpp';
const runtime = runtimeFor(language);
const inMain = (code) => `int main() { ${code} }`;

describe('the tree', () => {
  const bracketed = ({ children, text, type }) =>
    /^(Binary|Conditional|Assignment|Cast)/.test(type)
      ? `(${children.flatMap((one) => (/^[()]$/.test(one.text) ? [] : bracketed(one))).join(' ')})`
      : text;

  test.each([
    ['a < b && c > d', '((a < b) && (c > d))'],
    ['x = c ? 1 : 2', '(x = (c 1 2))'],
    ['x = (int)v.size() - 1', '(x = ((int v.size()) - 1))'],
    ['x = a and ~b', '(x = (a and ~b))'],
  ])('groups %s as C++ does', (code, expected) => {
    const { nodes } = parse(inMain(`${code};`), dialect);
    expect(bracketed(nodes.find(({ is }) => is.effect).children[0])).toBe(expected);
  });

  test('reads members, constructed variables and loops that a macro makes', () => {
    const { nodes } = parse(
      `#define rep(i, n) for (int i = 0; i < n; i++)
      class A { int a = 0, b = 1; public: void f(string s) { string t(s); rep(i, 3) a++; } };`,
      dialect,
    );
    expect(nodes.filter(({ type }) => type === '⚠')).toEqual([]);
    const names = nodes.filter(({ type }) => type === 'VariableDefinition');
    expect(names.map(({ text }) => text)).toEqual(['a', 'b', 'f', 's', 't', 'i']);
    expect(nodes.find(({ is }) => is.loop).text).toBe('rep(i, 3) a++;');
  });
});

test('constants are read as C++ writes them', async () => {
  const source = `#define LIMIT (1 << 12)
    const int MOD = 1e9 + 7; constexpr long long BIG = 2'000'000'000LL * 3;
    short counts[505]; array<int, 77> few;
    int f(char c, int h) { vector<int> row(333); return c == 'q' && h < LIMIT ? h * 131ULL % MOD : (int)2e5 + 1; }`;
  const { numbers, strings, bounds, factors, moduli } = await runtime.constants({
    source,
    language,
  });
  expect(numbers).toEqual(
    expect.arrayContaining([4096, 1e9 + 7, 6e9, 505, 77, 333, 200_001, 65_536]),
  );
  expect(numbers).not.toContain(12);
  expect([strings, bounds, factors]).toEqual([['q'], [4096], [131n]]);
  expect(moduli).toEqual([65_536n, 1_000_000_007n]);
});

test.each([
  [
    'narrow-type',
    inMain('int sum = 0; long long x; sum = max(sum, 1);'),
    'long long sum = 0; long long x; sum = max<long long>(',
  ],
  ['narrow-operation', inMain('long long x = 1 << 40;'), '1LL << 40'],
  ['narrow-operation', inMain('int a = 1; long long x = a * a;'), '(long long)a * a'],
  ['narrow-start', inMain('auto x = accumulate(v.begin(), v.end(), 0);'), 'v.end(), 0LL)'],
  ['unsigned-size', inMain('for (int i = 0; i < v.size() - 1; i++) f(i);'), '(int)v.size() - 1'],
  ['loose-comparator', inMain('sort(p, q, [](int a, int b) { return a <= b; });'), 'a < b;'],
  ['changed-copy', inMain('for (auto row : grid) row[0] = 1;'), 'auto& row'],
  ['costly-copy', 'int f(vector<int> v, int i) { return f(v, i + 1); }', 'f(vector<int>& v'],
  [
    'stale-state',
    `set<int> seen; void solve() { seen.insert(1); } ${inMain('while (t--) solve();')}`,
    '{ seen.clear(); seen.insert',
  ],
  ['unset', inMain('int best; best++;'), 'int best = 0;'],
  ['short-array', '#define N 1000\nint a[N];', '#define N 2005\n'],
  ['precedence', inMain('if (x & 1 == 0) f();'), '(x & 1) == 0'],
  ['largest-first', inMain('priority_queue<int> heap;'), '<int, vector<int>, greater<>>'],
  [
    'missing-braces',
    'void f() {\n  if (a)\n    b();\n    c();\n}',
    'if (a) {\n    b();\n    c();\n  }',
  ],
])('the trap %s has an edit that avoids it, and words', (name, source, fixed) => {
  const workbench = openWorkbench(source, dialect);
  const edit = [...workbench.edits().edits, ...workbench.speedUps()].find(
    ({ trap, splices }) => trap?.name === name && spliced(source, splices).includes(fixed),
  );
  expect(workbench.tellTrap(edit.trap)).not.toContain('undefined');
});

test('one draft holds edits of every part, and sheds the ill-typed ones together', async () => {
  const source = `#include <cstdio>
int start = 1;
int main() {
  int sum = start * 10, steps[] = {1, 2, 3};
  for (int i = 0; i < 3; i++) sum += steps[i];
  if (sum > 100) sum = 0; // too large
  sum *= 2;
  printf("%d", sum);
}`;
  const changes = [
    ['start = 1', '1', '2', '52'],
    ['* 10', '10', '20', '52'],
    ['2, 3}', '3', '4', '34'],
    ['i = 0', '0', '1', '30'],
    ['i < 3', '3', '2', '26'],
    ['i++', '++', '+= 2', '28'],
    ['sum > 100', '>', '<', '0'],
    ['sum *= 2;', 'sum *= 2;', '', '16'],
    ['printf', '', 'sum++; ', '33'],
    ['int sum', 'int', 'char', '32'],
    ['i < 3', '<', '<=', 'threw'],
    ['* 10', '10', '"ten"', undefined],
    ['sum *= 2', 'sum', 'steps', undefined],
    ['sum > 100', 'sum', 'nothing', undefined],
  ];
  const edits = changes.map(([place, old, text]) => {
    const from = source.indexOf(old, source.indexOf(place));
    return {
      kind: 'change-value',
      splices: [{ from, to: from + old.length, text }],
      lines: [],
      cost: 1,
    };
  });
  const calling = { kind: 'stdio' };
  let builds = 0;
  const variants = await runtime.variants(
    { source, language },
    edits,
    (text) => (builds++, compile({ source: text, language }, calling, { pool }, { isDraft: true })),
    calling,
  );
  const results = await Promise.all(
    variants.map(async (variant) => {
      if (!variant) return undefined;
      const { ending } = await pool.run({ program: variant.program, args: '[""]', gasLimit: 1e7 });
      return ending.kind === 'returned' ? JSON.parse(ending.value) : ending.kind;
    }),
  );
  expect(results).toEqual(changes.map((change) => change[3]));
  expect(builds).toBe(2);
});

describe('on a problem', () => {
  async function judgeOf(id) {
    const { oracle, ...parts } = await open(id);
    const suite = (await suiteOf({ oracle, ...parts })).filter(
      ({ args }, at) => at % 12 === 0 && args.length < 2000,
    );
    return {
      suite,
      pool,
      problem: { ...parts, oracle: { ...oracle, generate: undefined, attempt: undefined } },
    };
  }

  test('undefined behaviour that leaves the answer right is repaired', async () => {
    const source = `class Solution { public: int missingNumber(vector<int>& nums) {
  int n = nums.size(), all = n;
  for (int i = 0; i <= n; i++) all ^= i < n ? i ^ nums[i] : 0 * nums[i];
  return all;
} };`;
    const judge = await judgeOf('missing-number');
    const { verdict, failure } = await submit(judge, { source, language }, judge.suite);
    expect(verdict).toBe('runtime-error');
    const { found } = await findBugs(judge, { source, language }, failure, judge.suite);
    expect(found[0]).toMatchObject({
      kind: 'repair',
      lines: [3],
      fixed: source.replace('<=', '<'),
    });
  });

  test('what is queued is told, with its step', async () => {
    const source = `class Solution { public: int missingNumber(vector<int>& nums) {
  struct Cell { int at; string name; };
  queue<Cell> cells; queue<pair<char, bool>> pairs;
  cells.push({nums[0], "a"});
  pairs.emplace('b', true);
  return count(nums.begin(), nums.end(), 0);
} };`;
    const [problem, workbench] = [await open('missing-number'), openWorkbench(source, dialect)];
    const session = { problem, pool, workbench, solution: { source, language } };
    const { queued, isWhole } = await (await queueWatcher(session))('[[1,0]]');
    expect(queued.map(({ atoms, line }) => [line, ...atoms])).toEqual([
      [4, '1', 'a'],
      [5, 'b', 'true'],
    ]);
    expect([isWhole, queued[1].step - queued[0].step]).toEqual([true, 1]);
    const { told } = await (await watcherOf(session, 'scan')).run('[[1,0]]', 1e7);
    expect(told).toEqual([{ spot: 0, data: 2 }]);
  });
});
