import { describe, expect, test } from 'vitest';
import { run } from '../../../../judge/judging/judge.ts';
import { LANGUAGES } from '../../../../judge/languages/language.ts';
import { PYTHON_MODULES, SUPPLIED_MODULES } from '../../../../judge/languages/python/library.ts';
import { answerExamples } from '../../../../judge/problem/typed/answer-cases.ts';
import { lock, oneCaseRunner, openPool } from '../../../support/judging.ts';
import { GAS, inDef, PROBES } from './probes.ts';

const pool = openPool();
const runOne = (source, gasLimit?) => oneCaseRunner(pool)(source, { language: 'py', gasLimit });
const valueOf = async (expression) => {
  const result = await runOne(inDef(`return ${expression}`));
  return result.actual ? JSON.parse(result.actual) : result;
};

test('gas changes only with the version of the engine', async () => {
  const results = await Promise.all(PROBES.map((body) => runOne(inDef(`${body}\n    return 2`))));
  expect({ version: LANGUAGES.py.engine, probes: results.map(({ gas }) => gas) }).toEqual(GAS);
});

describe('limits', () => {
  test.each([
    'while True:\n        try:\n            while True: pass\n        except: pass',
    'try:\n        while True: pass\n    finally:\n        print("caught")',
    'sum(range(10**12))',
    '7 ** 10**9',
    're.match("(a+)+$", "a" * 60 + "b")',
    'import time; time.sleep(1000)',
    'while True: print("x")',
  ])('time runs out in: %s', async (body) => {
    const { verdict, log } = await runOne(inDef(body), 1e8);
    expect([verdict, log.includes('caught')]).toEqual(['time-limit', false]);
  });

  test.each([
    'try: [0] * 10**8\n    except: return 2',
    '[0] * 10**9',
    'rows = []\n    while True: rows.append(bytearray(10**6))',
  ])('memory runs out in: %s', async (body) => {
    expect((await runOne(inDef(body))).verdict).toBe('memory-limit');
  });

  test('a log outlives a time-out', async () => {
    expect((await runOne(inDef('print("so far", 1)\n    while True: pass'), 1e7)).log).toBe(
      'so far 1\n',
    );
  });
});

describe('recursion', () => {
  test.each([
    ['calls', 'def down(n): return n and 1 + down(n - 1)'],
    ['@cache', '@cache\ndef down(n): return n and 1 + down(n - 1)'],
    ['@lru_cache', '@lru_cache(maxsize=64)\ndef down(n): return n and 1 + down(n - 1)'],
    ['a generator expression', 'def down(n): return n and 1 + sum(down(m) for m in [n - 1])'],
    [
      'a cached one',
      '@cache\ndef down(n): return n and 1 + max((down(m) for m in [n - 1]), default=0)',
    ],
    ['map', 'def down(n): return n and 1 + sum(map(down, [n - 1]))'],
    ['a lower limit', 'sys.setrecursionlimit(50)\ndef down(n): return n and 1 + down(n - 1)'],
  ])('reaches 100,000 through %s', async (_, definition) => {
    expect((await runOne(`${definition}\n${inDef('return down(100000)')}`)).actual).toBe('100000');
  });

  test.each([
    ['', 450_000],
    ['@cache', 450_000],
    ['@lru_cache(64)', 450_000],
    ['sys.setrecursionlimit(10**6)', 999_000],
  ])('with "%s" it reaches %d', async (head, depth) => {
    const source = `${head}\ndef down(n): return n and 1 + down(n - 1)\n${inDef(`return down(${depth})`)}`;
    expect((await runOne(source, 1e10)).actual).toBe(`${depth}`);
  });

  test('a long chain of nodes is freed', async () => {
    const body =
      'head = None\n    for i in range(300000): head = ListNode(i, head)\n    del head\n    return 2';
    expect((await runOne(inDef(body))).verdict).toBe('accepted');
  });

  test.each([
    'return openLock(0, 0)',
    'f = cache(lambda a, b: f(a + 1, b)); f(0, 0)',
    'return list(map(openLock, [0], [0]))',
  ])('without end is an error: %s', async (body) => {
    expect(await runOne(inDef(body), 1e10)).toMatchObject({
      verdict: 'runtime-error',
      error: 'RecursionError',
    });
  });

  test('the cache that stands in for the built-in one keeps its behaviour', async () => {
    const source = `calls = []
@lru_cache(2)
def f(a, b=0):
    calls.append(a)
${inDef('[f(n) for n in (1, 2, 1, 3, 2)]; f(3, b=1); info = f.cache_info(); f.cache_clear(); f(3)\n    return calls, info, f.__name__')}`;
    expect((await runOne(source)).actual).toBe('[[1,2,3,2,3,3],[1,5,2,2],"f"]');
  });
});

test('a case that needs 64-bit sizes changes nothing for the others', async () => {
  const source = `print("top")\n${inDef('return len(range(10**18 if deadends else 2)) % 7')}`;
  const cases = ['[[],""]', '[["0"],""]', '[[],""]'].map((args) => ({ args, expected: '2' }));
  const report = await run({ problem: lock, pool }, { source, language: 'py' }, cases);
  const [before, wide, after] = report.cases;
  expect([wide.actual, wide.log, after.gas]).toEqual(['1', 'top\n', before.gas]);
});

describe('isolation', () => {
  test('no case sees another, and each has the same random numbers and order of sets', async () => {
    const source = `import math
calls = []
def openLock(deadends, target, memo={}):
    calls.append(1); memo[target] = 1; math.seen = getattr(math, "seen", 0) + 1
    return len(calls), len(memo), math.seen, random.random(), [*set("frontier")]`;
    const { cases } = await run(
      { problem: lock, pool },
      { source, language: 'py' },
      await answerExamples(lock),
    );
    expect(cases[0].actual).toMatch(/^\[1,1,1,0\.\d+,\[/);
    expect(cases.map(({ actual }) => actual)).toEqual([0, 1, 2].map(() => cases[0].actual));
  });

  test.each(['js', 'pyodide', '_pyodide_core', '_ctypes', 'socket', '_socket', 'mmap', 'numpy'])(
    '%s is named as missing',
    async (name) => {
      expect(await runOne(`\nimport ${name}\n${inDef('return 2')}`)).toMatchObject({
        line: 2,
        message: expect.stringContaining(`No module named '${name}'`),
      });
    },
  );

  test('there are no files, no environment and no shell', async () => {
    for (const use of [
      'open("package.json")',
      'open("out.txt", "w")',
      '__import__("os").listdir(".")',
    ]) {
      expect((await valueOf(use)).error).toBe('FileNotFoundError');
    }
    expect(
      await valueOf('[dict(__import__("os").environ), __import__("os").system("true")]'),
    ).toEqual([{}, -1]);
  });
});

test('every module that is built in imports', async () => {
  const names = [...PYTHON_MODULES, ...SUPPLIED_MODULES].map((name) =>
    name.replace('.__init__', ''),
  );
  expect(await runOne(`import ${names.join()}\n${inDef('return 2')}`)).toMatchObject({
    verdict: 'accepted',
  });
});

test.each([
  ['(1, (2.0, -0.0), 1e-7, "é")', [1, [2, 0], 1e-7, 'é']],
  ['[deque([1]), {1: 2}.values(), range(2)]', [[1], [2], [0, 1]]],
  [
    '[pow(2, 5, 7), xor(1, 3), sqrt(4), Counter("aa")["a"], [*pairwise("abc")][1]]',
    [4, 2, 2, 2, ['b', 'c']],
  ],
  ['[bisect([1], 1), bisect.bisect_left([1], 1), copy([1]), copy.deepcopy([2])]', [1, 0, [1], [2]]],
  ['sys.maxsize > 2**62', true],
  ['[inf]', { notJson: '[inf]' }],
  ['{1, 2}', { notJson: '{1, 2}' }],
  ['ListNode(1)', { notJson: 'ListNode(val=1, next=None)' }],
  ['reduce(lambda inner, _: [inner], range(5000), 0)', { notJson: `${'['.repeat(1999)}…` }],
])('the answer %s', async (expression, value) => {
  expect(await valueOf(expression)).toEqual(value);
});
