import { expect, test } from 'vitest';
import { sourceAfter } from '../../../judge/explain/bugs/candidates.ts';
import { without } from '../../../judge/explain/bugs/places.ts';
import { spliced } from '../../../judge/languages/edit.ts';
import { runtimeFor } from '../../../judge/languages/runtimes.ts';

const opened = async (language, source) =>
  (await runtimeFor(language).workbench(language, 'f'))(source);

/** The edited sources, likeliest first. */
async function editedSources(language, source, shown = []) {
  const { edits } = (await opened(language, source)).edits({ shown });
  return edits
    .filter(({ cost }) => cost < 3)
    .sort((a, b) => a.cost - b.cost)
    .map(({ splices }) => spliced(source, splices));
}

test.each([
  ['a bracket', 'js', 'function f(m, k) {\n  m.set(k, m.get(k - 1));\n}', [['k - 1)', 'k) - 1']]],
  ['a method that is not called', 'py', 'def f(s):\n  return s.pop == 1', [['pop', 'pop()']]],
  [
    'counts that start from nothing',
    'js',
    'function f(s) {\n  const a = {}, b = {};\n  a[s] = a[s] + 1;\n  b[s]++;\n}',
    [
      ['a[s] + 1', '(a[s] ?? 0) + 1'],
      ['b[s]++', 'b[s] = (b[s] ?? 0) + 1'],
    ],
  ],
  [
    'twin lines',
    'py',
    'def f(a, b, i, j):\n  if a[i] < i * 2: i = 0\n  if b[j] < j * 2: j = 0',
    [
      ['] < i', '] <= i'],
      ['] < j', '] <= j'],
    ],
  ],
  [
    'steps that are taken once',
    'cpp',
    'int f(string s, int l, int r) {\n  while (l < r) {\n    if (s[l] == 32) ++l;\n    if (s[r] == 32) --r;\n  }\n  return l;\n}',
    [
      ['if (s[l]', 'while (l < r && s[l]'],
      ['if (s[r]', 'while (l < r && s[r]'],
    ],
  ],
  [
    'an item that is paired with itself',
    'py',
    'def f(a, n):\n  for i in range(n):\n    for j in range(n):\n      print(a[i], a[j])',
    [['j in range(n)', 'j in range(i + 1, n)']],
  ],
  [
    'a search that ends at its first try',
    'js',
    'function f(t) {\n  for (const c of t) {\n    return f(c);\n  }\n}',
    [['return f(c)', 'if (f(c)) return true']],
  ],
  [
    'a needless `else`',
    'js',
    'function f(a) {\n  if (a[0]) a.push(1);\n  else a.push(2);\n}',
    [['else ', '']],
  ],
  [
    'the wrong nothing',
    'js',
    'function f(a) {\n  return a[0] !== null;\n}',
    [['null', 'undefined']],
  ],
  [
    'a number that stands for infinity',
    'py',
    'def f(a):\n  best = 999\n  for x in a: best = min(best, x)\n  return 0 if best == 999 else best',
    [[/999/g, "float('inf')"]],
  ],
  [
    'a print that was left in',
    'py',
    'n = int(input())\nprint(n)\nprint(n, n)\nprint(2 * n)',
    [['print(n)\nprint(n, n)\n', '']],
  ],
  [
    'a result that is not returned',
    'js',
    'function f(a) {\n  const out = [];\n  out.push(a[0]);\n  return [];\n}',
    [['return []', 'return out']],
  ],
  [
    'the place of a best value',
    'py',
    'def f(a, best, at):\n  for i in a:\n    best = min(best, a[i])\n    at = i\n  return at',
    [['best = min(best, a[i])\n    at = i', 'if a[i] < best: at = i\n    best = min(best, a[i])']],
  ],
  [
    'the length of a number',
    'js',
    'function f(a, i) {\n  const n = a.length, m = 2;\n  return i < n.length && i < m.length;\n}',
    [[/([nm])\.length/g, '$1']],
  ],
  [
    'calls of the wrong method',
    'js',
    'class A {\n  f(t) {\n    return this.g(t.a) || this.g(t.b);\n  }\n  g(t) {}\n}',
    [[/this\.g/g, 'this.f']],
  ],
  [
    'a flag that is never read',
    'js',
    'function add(n) {\n  n.end = true;\n}\nfunction f(m) {\n  if (m.next) return f(m.next);\n  return true;\n}',
    [['return true', 'return m.end']],
  ],
  ['a search for a prefix', 'py', 'def f(s, w):\n  return w in s', [['w in s', 's.startswith(w)']]],
])('one edit puts right %s', async (_, language, source, changes) => {
  const right = changes.reduce((text, [from, to]) => text.replace(from, to), source);
  expect(await editedSources(language, source)).toContain(right);
});

test('a statement of a shown solution is borrowed in the user’s names and indentation', async () => {
  const shown =
    'def f(values):\n    if len(values) == 7:\n        return values[3]\n    return sum(values)';
  const source = 'def f(xs):\n\treturn sum(xs)';
  const right = 'def f(xs):\n\tif len(xs) == 7:\n\t\treturn xs[3]\n\treturn sum(xs)';
  expect(await editedSources('py', source)).not.toContain(right);
  expect((await editedSources('py', source, [shown])).slice(0, 5)).toContain(right);
});

test('a shown solution’s whole loop is not borrowed', async () => {
  const shown = 'function f(a) {\n  let t = 0;\n  for (const x of a) t += x;\n  return t;\n}';
  const edited = await editedSources('js', 'function f(a) {\n  let t = 0;\n  return t;\n}', [
    shown,
  ]);
  expect(edited.filter((source) => source.includes('for'))).toEqual([]);
});

test('nor is an inner loop over the input', async () => {
  const program = (inner) =>
    `function f(a) {\n  let t = 0;\n  for (const x of a) {\n    t += x;${inner}\n  }\n  return t;\n}`;
  const edited = await editedSources('js', program(''), [
    program('\n    for (const y of a) t += y;'),
  ]);
  expect(edited.filter((source) => source.includes('const y'))).toEqual([]);
});

test('a power of ten keeps its base, and a whole slice is not copied twice', async () => {
  const source = 'def f(a):\n  return g(a[::], 10**9)';
  const { edits } = (await opened('py', source)).edits();
  const edited = edits.map(({ splices }) => spliced(source, splices)).join('\n');
  expect(edited).toContain('g(a[::], 10**10)');
  expect(edited).toContain('g(a[::-1], 10**9)');
  expect(edited).not.toMatch(/11\*\*9|\[::\]\[::-1\]/);
});

test('empty braces give a C++ variable its first value, and are no function’s body', async () => {
  const source = 'int f(int n) {\n  int l{}, r{};\n  vector<int> v{ };\n  l += n;\n  return l;\n}';
  const edited = await editedSources('cpp', source);
  expect(edited).toContain(source.replace('return l', 'return r'));
  expect(edited.filter((one) => /\{ ?\}[^,;]/.test(one))).toEqual([]);
});

test('a loop does not hand its task to another function', async () => {
  const helper = 'function g(a) {\n  return a[0];\n}\n';
  const source = `${helper}function f(a) {\n  for (const x of a) if (x) return 0;\n  return 1;\n}`;
  const edited = await editedSources('js', source, [`${helper}function f(a) {\n  return g(a);\n}`]);
  expect(edited).toContain(source.replace('return 1', 'return g(a)'));
  expect(edited).not.toContain(source.replace('return 0', 'return g(a)'));
});

test('text is converted before it is rounded, which would convert it too', async () => {
  const { edits } = (await opened('js', 'function f(key) {\n  return key;\n}')).edits();
  expect(edits.find(({ kind }) => kind === 'convert').splices[0].text).toBe('Number(key)');
});

test('of two like edits, the one that leads to a shown solution comes first', async () => {
  const program = (a, b) => `function f(x, y) {\n  if (x ${a} 9) return 1;\n  return y ${b} 5;\n}`;
  const [first] = await editedSources('js', program('<', '<'), [program('<', '<=')]);
  expect(first).toBe(program('<', '<='));
});

test.each([
  ['best += ""', 1],
  ['best == x', 1],
  ['best = best', 1],
  ['best = x - 0', 1],
  ['best = max(x, x)', 1],
  ['return best or 0', 1],
  ['best = (x + x) // 2', 1],
  ['best = ""', 0],
  ['best = x + x', 0],
])('`%s` has %i idle parts', async (statement, count) => {
  expect((await opened('py', `def f(best, x):\n  ${statement}`)).countIdle()).toBe(count);
});

test.each([
  ['0', 1],
  ['null', 0],
])('a default for a variable that starts from %s is %i idle parts', async (first, count) => {
  const source = `function f() {\n  let best = ${first};\n  return best ?? 1;\n}`;
  expect((await opened('js', source)).countIdle()).toBe(count);
});

test('an edit is taken out of a row of three', () => {
  const put = (from, text) => ({ splices: [{ from, to: from + 1, text }] });
  const edits = [put(0, 'AAA'), put(4, 'BB'), put(7, 'C')];
  expect(sourceAfter('a b c', edits)).toBe('AAA BB C');
  expect([0, 1].map((at) => sourceAfter('a b c', without(edits, at)))).toEqual([
    'a BB C',
    'AAA b C',
  ]);
});
