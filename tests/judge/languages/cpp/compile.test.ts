import { expect, test } from 'vitest';
import { run, withGasLimit } from '../../../../judge/judging/judge.ts';
import { compile } from '../../../../judge/languages/programs.ts';
import { open } from '../../../support/problems.ts';
import { build, pool, runWhole } from './support.ts';

const inMain = (body) => `#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n${body}\n}`;

test.each([
  ['a missing semicolon', inMain('int a = 1\nreturn a;'), 4, /^expected ';'/],
  [
    'a fault inside a template',
    inMain('struct A {};\nset<A> all;\nall.insert(A());'),
    6,
    /library does not compile: invalid operands/,
  ],
  [
    'a maximum of two types',
    inMain('vector<int> all(1);\nreturn max(0LL, all[0]);'),
    5,
    /'max': its arguments must have one type, but have 'long long' and 'int'$/,
  ],
  ['a file of the host', '#include "/etc/passwd"', 1, /file not found/],
  ['a file of the host, embedded', 'char all[] = {\n#embed "/etc/passwd"\n};', 2, /file not found/],
  ['a source that includes itself', '#include __FILE__\n#include __FILE__', 1, /nested too deeply/],
  [
    'a template without end',
    'template <int N> struct A : A<N + 1> {};\nA<0> a;',
    1,
    /maximum depth/,
  ],
  [
    'a template that doubles',
    'template <class... T> struct A : A<T..., T...> {};\nA<int> a;',
    undefined,
    /used all of its/,
  ],
  [
    'a function of the system’s',
    'extern "C" int fork();\nint main() { return fork(); }',
    undefined,
    /^fork is declared/,
  ],
  ['no main', 'int solve() { return 0; }', undefined, /no main/],
  ['Python', 'def main():\n    pass', 1, /looks like Python/],
])('%s is refused, in one short message', async (_, source, line, message) => {
  const error = await build(source).catch((thrown) => thrown);
  expect(error).toMatchObject({ line, message: expect.stringMatching(message) });
  expect(error.message.length).toBeLessThan(500);
});

test('a likely bug gets a warning, and a habit none', async () => {
  const { warnings } = await build(
    inMain(
      'vector<int> v; int unused, a;\nfor (int i = 0; i < v.size(); i++) {}\nif (a = 1) return 1;',
    ),
  );
  expect(warnings).toEqual([
    { line: 6, message: expect.stringContaining('assignment as a condition') },
  ]);
});

test('compiling can be stopped', async () => {
  const stop = new AbortController();
  const solution = { source: inMain('regex("a");'), language: 'cpp' };
  const building = compile(solution, { kind: 'stdio' }, { pool, signal: stop.signal });
  stop.abort(new Error('stopped'));
  await expect(building).rejects.toThrow('stopped');
});

test('a method that is missing is answered with the starter', async () => {
  const judge = { problem: await open('climbing-stairs'), pool };
  const source = 'class Solution { public: int climb(int n) { return n; } };';
  const report = await run(judge, { source, language: 'cpp' }, [{ args: '[1]', expected: '1' }]);
  expect(report.message).toMatch(/no member named 'climbStairs'[^]*int climbStairs\(int n\)/);
});

test('a pasted solution is judged as it is, and a right answer does not excuse a bad index', async () => {
  const judge = { problem: await open('climbing-stairs'), pool };
  const source = `\uFEFF\`\`\`cpp\r\nclass Solution {\r\npublic:\r\n\u00a0\u00a0long climbStairs(long n) {\r\n    vector<int> ways(n + 1, 1);\r\n    ways[2] = 2;\r\n    return ways[n];\r\n  }\r\n};\r\n\`\`\``;
  const cases = [2, 1].map((n) => ({ args: `[${n}]`, expected: `${n}` }));
  expect((await run(judge, { source, language: 'cpp' }, cases)).cases).toMatchObject([
    { verdict: 'accepted' },
    { verdict: 'runtime-error', line: 6, message: 'Uses index 2 of a vector of 2 items.' },
  ]);
});

test('a loop that undefined behaviour makes endless is that error, and no time-out', async () => {
  const judge = withGasLimit({ problem: await open('climbing-stairs'), pool }, 1e8);
  const source =
    'int climbStairs(int n) {\nset<int> some{1, 2};\nfor (int item : some) some.erase(item);\nreturn n; }';
  const { cases } = await run(judge, { source, language: 'cpp' }, [{ args: '[1]', expected: '1' }]);
  expect(cases).toMatchObject([{ verdict: 'runtime-error', line: 3, error: 'DanglingPointer' }]);
});

test('a global array of half a million vectors compiles', async () => {
  const source = `#include <bits/stdc++.h>
    std::vector<int> next[500005];
    int main() { next[500000].push_back(7); std::cout << next[500000][0] << next[9].size(); }`;
  expect((await runWhole(source, '', 1e9, { isUnchecked: true })).printed).toBe('70');
});
