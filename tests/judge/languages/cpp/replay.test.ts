import { describe, expect, test } from 'vitest';
import { lineCosts } from '../../../../judge/explain/bugs/observe.ts';
import { drawVariables, tableOf } from '../../../../judge/explain/replay/drawn.ts';
import { openReplay, replayWindow } from '../../../../judge/explain/replay/replay.ts';
import { exitAt, lineAt } from '../../../../judge/explain/replay/timeline.ts';
import { statementsOf } from '../../../../judge/languages/cpp/replay/statements.ts';
import { buildAs } from '../../../../judge/languages/cpp/runtime.ts';
import { compile, instrument } from '../../../../judge/languages/programs.ts';
import { DEPTH_CAP, STEP_CAP } from '../../../../judge/wasm/recording.ts';
import { lock } from '../../../support/judging.ts';
import { pool } from './support.ts';

const variablesOf = (sites, { site, values }) =>
  Object.fromEntries(sites[site].names.map((name, at) => [name, values[at]]));

const textsOf = (variables) =>
  Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, value?.text]));

test.each([
  ['if (a) b(); else { c(); }', ['if ( a )', 'b ( ) ;', 'else', 'c ( ) ;', '}']],
  ['#define F for\n#define R(i) F(;;)\nR(i) a = {1}; // ;', ['R ( i )', 'a = { 1 } ;']],
  [
    'f([] { g(";"); }, 1\'0); case A::b: h;',
    ["f ( [ ] , 1'0 ) ;", 'g ( ";" ) ;', '}', 'case A :: b :', 'h ;'],
  ],
])('the statements of %j', (source, statements) => {
  expect(statementsOf(source).all.map(({ tokens }) => tokens.join(' '))).toEqual(statements);
});

describe('steps', () => {
  /** The target's first digit says what it does. */
  const SOURCE = `#define rep(i, n) for (int i = 0; i < (n); i++)
const long long BIG = 0x3f3f3f3f3f3f3f3f; int unused, made = [] { return 7; }();
int down(int n) { return down(n + 1) + 1; }
void fail(int n) { if (n) fail(n - 1); else throw 5; }
class Solution {
  int base = 10;
  int add(int a) {
    vector<int> kept{a, base};
    for (int one : kept) if (one == base) return one + a;
    return 0;
  }
public:
  int openLock(vector<string>& deadends, string target) {
    int sum = 0, which = target[0] - '0';
    if (which == 0) {
      rep(i, 2)
        sum += i;
      cout << "sum " << sum;
      auto twice = [&](int by) { return add(sum) * by; };
      return twice(2) + (BIG < made);
    }
    if (which == 1) return deadends[add(1)].size();
    if (which == 2)
      for (ListNode* node = new ListNode(1); ; node = node->next)
        sum++;
    if (which == 3) while (true) sum++;
    if (which == 4) return down(0);
    if (which == 5) try { fail(1); } catch (int five) { return five; }
    int unset;
    sum += unset;
    return sum;
  }
  Solution() {}
  int late = 0;
};`;
  const [judge, solution] = [
    { problem: lock, pool },
    { source: SOURCE, language: 'cpp' },
  ];
  const argsOf = (which) => `[["0001"],"${which}000"]`;
  const open = (which) => openReplay(judge, solution, argsOf(which));
  const linesOf = (opened) =>
    [...opened.steps.keys()]
      .map((step) => [lineAt(opened, step), exitAt(opened, step)].join(' ').trim())
      .join(', ');

  async function stateAt(opened, step) {
    const { moments, log } = await replayWindow(judge, opened.replay, {
      from: step,
      to: step + 1,
      open: {},
    });
    const [{ site, callers, result }] = moments;
    const calls = [site, ...callers].map((one) => opened.sites[one].within);
    return {
      values: textsOf(variablesOf(opened.sites, moments[0])),
      calls,
      result: result?.text,
      log,
    };
  }

  test('are statements, turns and exits, with what is in scope at each', async () => {
    const opened = await open(0);
    expect(opened.ending).toEqual({ kind: 'returned', value: '22' });
    expect(linesOf(opened)).toBe(
      '6, 34, 33 return, 14, 15, 16, 16, 17, 16, 17, 16, 18, 19, 20, 19, 8, 9, 9, 9, 9, 9, 9, 9 return, 19 return, 20 return',
    );
    const outer = { base: '10', late: '0', BIG: '4557430888798830399', made: '7' };
    const given = { deadends: '["0001"]', target: '"0000"', ...outer };
    expect((await stateAt(opened, 3)).values).toEqual(given);
    expect((await stateAt(opened, 9)).values).toEqual({ ...given, sum: '0', which: '0', i: '1' });
    expect((await stateAt(opened, 14)).values).toEqual({
      by: '2',
      sum: '1',
      base: '10',
      late: '0',
    });
    expect(await stateAt(opened, 22)).toEqual({
      values: { a: '1', kept: '[1, 10]', one: '10', base: '10', late: '0' },
      calls: ['add', 'twice', 'openLock'],
      result: '11',
      log: 'sum 1',
    });
  }, 60_000);

  test.each([
    [1, 22, 'Uses index 11 of a vector of 1 item.', {}],
    [2, 24, 'Uses a null pointer.', { node: 'nullptr', sum: '2' }],
    [
      6,
      30,
      'The result depends on a variable that was never given a value, which is read here.',
      { unset: 'no value yet' },
    ],
  ])('undefined behaviour %i opens on line %i', async (which, line, message, values) => {
    const opened = await open(which);
    expect(opened.ending).toMatchObject({ kind: 'threw', line, message });
    expect(lineAt(opened, opened.firstStep)).toBe(line);
    expect(await stateAt(opened, opened.firstStep)).toMatchObject({ values, calls: ['openLock'] });
  });

  test('an exception ends each call that it passes', async () => {
    const opened = await open(5);
    expect(linesOf(opened)).toMatch(/ 4, 4 throw, 4 throw, 28, 28 return$/);
    expect(await stateAt(opened, opened.steps.length - 3)).toMatchObject({
      values: { n: '1' },
      result: 'int',
    });
  });

  test('an endless loop or recursion is kept as far as the cap', async () => {
    const [loop, recursion] = [await open(3), await open(4)];
    expect([loop.ending.kind, loop.steps.length, recursion.ending.kind]).toEqual([
      'halted',
      STEP_CAP,
      'halted',
    ]);
    const { values } = await stateAt(recursion, recursion.steps.length - 1);
    expect(values.n).toBe(`${DEPTH_CAP - 1}`);
  });

  test('a profile has the lines that ran, and their gas', async () => {
    const program = await instrument(await compile(solution, lock.spec.calling, judge), judge);
    const record = { kind: 'profile', stage: 'call' };
    const outcome = await pool.run({
      program,
      args: argsOf(3),
      gasLimit: 1e9,
      callLimit: 1e6,
      record,
    });
    const costs = lineCosts({ ...outcome, sites: outcome.recording.sites });
    expect(new Set(costs.map(({ line }) => line))).toEqual(new Set([6, 34, 14, 15, 22, 23, 26]));
    expect(costs.find(({ line }) => line === 26).gas).toBeGreaterThan(0.99e6);
  });
});

describe('values', () => {
  /** Each declares `v`, in a function of its own. */
  const SHOWN = [
    ['enum Colour { RED, GREEN } v = GREEN;', 'GREEN'],
    ['struct Bits { int a : 3; unsigned b : 7; } v{-2, 100};', 'Bits {a: -2, b: 100}'],
    ["tuple<char, float, long double> v{'x', 0.1f, -2.5};", "('x', 0.1, -2.5)"],
    ['__int128 v = -(__int128(1) << 100);', '-1267650600228229401496703205376'],
    ['char v[9] = "hé";', '"hé"'],
    ['pair<string, string> v{"short", string(24, 122)};', `("short", "${'z'.repeat(24)}")`],
    ['int n = 2, v[n][n]; v[1][0] = 4;', '[[?, ?], [4, ?]]'],
    ['int* v = new int[3]{1, 2, 3};', '[1, 2, 3]'],
    ['int* v = new int; delete v;', '<freed>'],
    ['long* v = (long*)12345678901;', '<invalid>'],
    ['vector<int>& v = *(vector<int>*)memset(new char[24], 7, 12);', '<invalid>'],
    ['vector<bool> v(2); v[1] = true;', '[false, true]'],
    [
      'queue<int> v; for (int i = 0; i < 1026; i++) { v.push(i); if (i > 3) v.pop(); }',
      '[1022, 1023, 1024, 1025]',
    ],
    ['priority_queue<int> v; v.push(1); v.push(5);', '[5, 1]'],
    ['list<int> v(2, 8);', '[8, 8]'],
    ['set<int> v; for (int i : {2, 3, 1}) v.insert(i);', '{1, 2, 3}'],
    ['map<int, int> m; m[1] = 2; auto v = pair(m.begin(), m.end());', '(→ (1, 2), end)'],
    ['unordered_map<int, int> m; m[1] = 2; auto v = pair(&m, m.begin());', '(→ {1: 2}, → (1, 2))'],
    ['__gnu_pbds::tree<int, __gnu_pbds::null_type> v; v.insert(4); v.insert(2);', '{2, 4}'],
    ['pair<optional<int>, bitset<3>> v{4, 3};', '(4, [1, 1, 0])'],
    ['struct Pooled { int val; Pooled* next; }; Pooled* v = new Pooled[2]{{6}};', 'node 6'],
    ['unique_ptr<Link> v(new Link{3});', 'node 3'],
  ];
  const DRAWN = `Link* ring = new Link{1, new Link{2}}; ring->next->next = ring;
Tree leaf{2}, top{1, nullptr, &leaf}; Trie* trie = new Trie; (trie->next[1] = new Trie)->isEnd = true;
char maze[2][3] = {"ab", "cd"}; static int far[100000]; int i = 1, j = 0; far[99999] = maze[i][j];`;
  const BODIES = [...SHOWN.map(([code]) => code), DRAWN];
  const SOURCE = `#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
struct Link { int val; Link* next; }; struct Tree { int key; Tree *l, *r; };
struct Trie { Trie* next[26] = {}; bool isEnd = false; };
${BODIES.map((code, at) => `void f${at}() { ${code} }`).join('\n')}
int main() { switch (getchar()) { ${BODIES.map((_, at) => `case ${65 + at}: f${at}(); break;`).join(' ')} } }`;

  let program;
  /** The variables at the function's last statement, and as it exits. */
  async function endOf(code, open = {}) {
    const calling = { kind: 'stdio' };
    program ??= {
      ...(await buildAs(['traced'], SOURCE, calling, { pool })),
      key: 'values',
      runtime: 'cpp',
      calling,
    };
    const args = JSON.stringify([String.fromCharCode(65 + BODIES.indexOf(code))]);
    const record = { kind: 'window', stage: 'top-level', from: 0, to: 5000, open };
    const { moments, sites } = (await pool.run({ program, args, gasLimit: 1e9, record })).recording;
    return moments
      .filter(({ depth }) => depth === 2)
      .slice(-2)
      .map((moment) => variablesOf(sites, moment));
  }

  test.each(SHOWN)(
    '%s shows as %s',
    async (code, text) => {
      expect((await endOf(code)).at(-1).v.text).toBe(text);
    },
    60_000,
  );

  test('nodes and grids are drawn, items open, and a far change is seen', async () => {
    const [before, after] = await endOf(DRAWN, { top: 3, 'top/2': 1 });
    expect(drawVariables(after, DRAWN)).toMatchObject({
      ring: { look: 'chain', items: ['1', '2'], loop: 0 },
      top: { names: ['1', '2 leaf'], isLeft: [false, false] },
      trie: { names: ['•', 'b'], ringed: [1] },
    });
    expect(tableOf('maze', after.maze, after, DRAWN)).toMatchObject({
      cells: [
        ['a', 'b'],
        ['c', 'd'],
      ],
      cursors: [{ row: 1, column: 0 }],
    });
    expect(tableOf('maze', after.maze, after, 'maze[i]')).toBeUndefined();
    expect(after.top.items[2]).toMatchObject(['r', { items: [['key', { text: '2' }]] }]);
    expect(after.far.digest).not.toBe(before.far.digest);
    expect(after.ring).toEqual(before.ring);
  });
});
