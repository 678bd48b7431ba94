import { describe, expect, test } from 'vitest';
import { dialect as cpp } from '../../../judge/languages/cpp/edits/dialect.ts';
import { spliced } from '../../../judge/languages/edit.ts';
import { dialectOf } from '../../../judge/languages/javascript/edits/dialect.ts';
import { dialect as py } from '../../../judge/languages/python/edits/dialect.ts';
import { openWorkbench } from '../../../judge/languages/syntax/workbench.ts';

const DIALECTS = { js: dialectOf('js'), ts: dialectOf('ts'), py, cpp };

function edited(language, source, kind, main?) {
  const workbench = openWorkbench(source, DIALECTS[language], main);
  const edits = workbench.speedUps().filter((edit) => edit.kind === kind);
  for (const { trap } of edits) expect(workbench.tellTrap(trap)).not.toContain('undefined');
  return edits.map(({ splices }) => spliced(source, splices));
}

describe('a memo', () => {
  test('is a decorator in Python, or a dict that leaves out a list which is only handed on', () => {
    const source = `class Solution:
    def ways(self, steps, n):
        """Counts them."""
        if n <= 0:
            return int(n == 0)
        return sum(self.ways(steps, n - step) for step in steps)`;
    const [decorated, withDict] = edited('py', source, 'add-memo', 'ways');
    expect(decorated).toBe(source.replace('def ways', '@cache\n    def ways'));
    expect(withDict).toBe(`class Solution:
    def ways(self, steps, n, memo=None):
        """Counts them."""
        if memo is None: memo = {}
        if n in memo: return memo[n]
        if n <= 0:
            return int(n == 0)
        memo[n] = sum(self.ways(steps, n - step, memo) for step in steps)
        return memo[n]`);
  });

  test('is declared above the first call of a nested function', () => {
    const source = `function paths(grid) {
  return from(0, 0);
  function from(r, c) {
    if (!grid[r]?.[c]) return 0;
    const total = 1 + from(r + 1, c) + from(r, c + 1);
    return total;
  }
}`;
    expect(edited('js', source, 'add-memo', 'paths')).toEqual([
      `function paths(grid) {
  const memo = new Map();
  return from(0, 0);
  function from(r, c) {
    const key = \`\${r}|\${c}\`;
    if (memo.has(key)) return memo.get(key);
    if (!grid[r]?.[c]) return 0;
    const total = 1 + from(r + 1, c) + from(r, c + 1);
    memo.set(key, total);
    return total;
  }
}`,
    ]);
  });

  test('keeps nothing from one input for the next', () => {
    const source = `const best = (a, i) => i >= a.length ? 0 : Math.max(a[i] + best(a, i + 2), best(a, i + 1));
function rob(a) { return best(a, 0); }`;
    const [fixed] = edited('js', source, 'add-memo', 'rob');
    const rob = new Function(`${fixed}; return rob`)();
    expect([rob([5, 1, 5]), rob([1, 9, 1]), rob(Array(100).fill(1))]).toEqual([10, 9, 50]);
  });

  test('is emptied for each test of an input, and brings its header', () => {
    const source = `#include <iostream>
int n;
long long f(int i, int left) {
  if (i >= n) return left == 0;
  return f(i + 1, left) + f(i + 1, left - 1);
}
int main() {
  for (int t = 0; t < 9; t++) {
    n = t;
    std::cout << f(0, 3);
  }
}`;
    const [fixed, ...others] = edited('cpp', source, 'add-memo');
    expect(others).toEqual([]);
    expect(fixed).toContain('#include <map>\n');
    expect(fixed).toContain('std::map<std::pair<int, int>, long long> memo;\nlong long f(');
    expect(fixed).toContain('n = t;\n    memo.clear();\n    std::cout');
    expect(fixed).toContain('return left == 0;\n  return memo[key] = f(');
  });

  test.each([
    [
      'py',
      'fill-memo',
      'def f(n, memo):\n  if n in memo:\n    return memo[n]\n  return f(n - 1, memo) + f(n - 2, memo)',
      'memo[n] = f(n - 1, memo) + f(n - 2, memo)\n  return memo[n]',
    ],
    [
      'js',
      'change-condition',
      'function f(n) { if (dp[n]) return dp[n]; return dp[n] = n && f(n - 1) * f(n - 2); }',
      'if (dp[n] !== undefined) return',
    ],
    [
      'py',
      'change-constant',
      '@lru_cache\ndef f(n):\n  return n and f(n - 1) + f(n // 2)',
      '@lru_cache(None)\n',
    ],
  ])('that the program has is put to use, in %s by %s', (language, kind, source, fixed) => {
    expect(edited(language, source, kind)[0]).toContain(fixed);
  });

  test.each([
    ['gives no result', 'function f(n) { if (n) { count++; f(n - 1); } }'],
    ['only shares its name with a method', 'class A { push(x) { return this.a.push(x + 1); } }'],
  ])('is not offered for a function that %s', (_, source) => {
    expect(edited('js', source, 'add-memo')).toEqual([]);
  });
});

test.each([
  [
    'ts',
    'use-table',
    'const seen: number[] = [];\nfor (const x of a) if (seen.indexOf(x) < 0) seen.push(x);',
    'const seen = new Set<number>();\nfor (const x of a) if (!seen.has(x)) seen.add(x);',
  ],
  [
    'py',
    'use-table',
    'def f(a):\n  out = []\n  for x in a:\n    if x not in out:\n      out.append(x)\n  return out',
    'out_set = set(out)\n  for x in a:\n    if x not in out_set:\n      out.append(x)\n      out_set.add(x)',
  ],
  [
    'py',
    'use-table',
    'def f(a):\n  return [x for x in a if a.count(x) > 1]',
    'a_counts = Counter(a)\n  return [x for x in a if a_counts[x] > 1]',
  ],
  [
    'cpp',
    'use-table',
    'void f(int x) { vector<int> v; if (find(v.begin(), v.end(), x) == v.end()) v.push_back(x); }',
    'set<int> v; if (!v.count(x)) v.insert(x);',
  ],
  [
    'py',
    'use-deque',
    'q = [1]\nwhile q:\n  x = q.pop(0)',
    'q = deque([1])\nwhile q:\n  x = q.popleft()',
  ],
  [
    'py',
    'hoist',
    'for x in a:\n  t += x == max(a)',
    'largest = max(a)\nfor x in a:\n  t += x == largest',
  ],
  [
    'js',
    'drop-logging',
    'for (;;) {\n  console.error(a);\n  console.log(b);\n}',
    '{\n  console.log(b);',
  ],
  [
    'py',
    'change-keys',
    'seen = {0: 1}\nseen[x] = seen.get(x, 0)',
    "{'0': 1}\nseen[str(x)] = seen.get(str(x), 0)",
  ],
  [
    'cpp',
    'change-keys',
    'void f() {\nunordered_map<int, int> m;\nm.reserve(9);\nm[1]++;\n}',
    '\nmap<int, int> m;\nm[1]++;',
  ],
])('%s has the edit %s (%#)', (language, kind, source, fixed) => {
  expect(edited(language, source, kind)[0]).toContain(fixed);
});

test.each([
  ['use-table', 'def f(a):\n  while a:\n    x = a.pop()\n    if x in a: return x'],
  ['hoist', 'while a:\n  t += max(a)\n  a.pop()'],
])('%s is not offered for a list that changes in other ways', (kind, source) => {
  expect(edited('py', source, kind)).toEqual([]);
});
