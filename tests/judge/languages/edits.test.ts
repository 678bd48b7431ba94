import { expect, test } from 'vitest';
import { spliced } from '../../../judge/languages/edit.ts';
import { runtimeFor } from '../../../judge/languages/runtimes.ts';
import { LARGE_SOURCES } from '../../support/large-sources.ts';

const editsOf = async (language, source) =>
  (await runtimeFor(language).workbench(language, 'f'))(source).edits().edits;

const js = (body) => `function f(a, b) {\n${body.replace(/^/gm, '  ')}\n}`;
const py = (body) => `def f(a, b):\n${body.replace(/^/gm, '    ')}`;

test.each([
  ['js', js('return a[b][0];'), js('return a[0][b];')],
  ['js', js('return [a].concat(a.length);'), js('return [[...a]].concat(a.length);')],
  ['js', js('if (!a.has(b)) f(a, b);'), js('if (!a.has(b)) { f(a, b); a.add(b); }')],
  [
    'js',
    js('for (const [u, v] of b) {\n  a[u].push(v);\n}'),
    js('for (const [u, v] of b) {\n  a[u].push(v);\n  a[v].push(u);\n}'),
  ],
  ['js', js('return [[0, 1], [1, 0], [0, -1]];'), js('return [[0, 1], [1, 0], [0, -1], [-1, 0]];')],
  ['py', py('if not a > 0 and b: return 1'), py('if b: return 1')],
  [
    'py',
    py('for x in a:\n    b.append(x)\n    f(a, b)'),
    py('for x in a:\n    b.append(x)\n    f(a, b)\n    b.pop()'),
  ],
  ['py', py('for x in a:\n    print(x)\nb += 1'), py('for x in a:\n    print(x)\n    b += 1')],
  ['py', py('if b not in a: f(a, b)'), py('if b not in a:\n    f(a, b)\n    a.add(b)')],
])('an edit turns %s %#', async (language, source, wanted) => {
  const edited = new Set(
    (await editsOf(language, source)).map(({ splices }) => spliced(source, splices)),
  );
  expect(edited.has(wanted)).toBe(true);
});

test.each([
  ['js', 'a.sort();', 'a.sort((a, b) => a - b)', 'compares items as text'],
  ['js', 'a.sort((x, y) => x > y);', '(x, y) => x - y', 'true or false'],
  ['js', 'a.add([1, b]); a.has([1, b]);', 'a.has(String([1, b]))', 'by identity'],
  ['js', 'return `${a}${b}`;', '`${a},${b}`', 'nothing between'],
  ['js', "return '' + a + b;", "a + ',' + b", 'nothing between'],
  ['js', 'for (const i in a) b += i;', 'Object.keys(a).map(Number)', 'as a string'],
  [
    'js',
    'for (let i = 0; i < a.length; i++) a.push(i);',
    'const levelSize = a.length;',
    'read again',
  ],
  ['js', 'return (a - 1) % b;', '(((a - 1) % b) + b) % b', 'keeps the sign'],
  ['js', 'return 1 << a;', '1 * 2 ** a', '32 bits'],
  ['py', 'def g(seen=set()):\n    return seen', 'if seen is None: seen = set()', 'made once'],
  ['py', 'return a // b', 'int(a / b)', 'negative'],
  ['py', 'return str(a) + str(b)', "str(a) + ',' + str(b)", 'nothing between'],
  ['py', 'return deque(a)', 'deque([a])', 'apart'],
])('a trap is found in %s: %s', async (language, body, avoided, words) => {
  const source = { js, py }[language](body);
  const { edits, tellTrap } = (await runtimeFor(language).workbench(language, 'f'))(source);
  const traps = edits().edits.filter(({ trap }) => trap && tellTrap(trap).includes(words));
  expect(traps.map(({ splices }) => spliced(source, splices))).toContainEqual(
    expect.stringContaining(avoided),
  );
});

test.each(
  ['js', 'py'].flatMap((language) =>
    Object.keys(LARGE_SOURCES[language])
      .filter((name) => !/(function|functions|line|list) up to|of conditions/.test(name))
      .map((name) => [language, name]),
  ),
)('edits stay within their work in %s: %s', async (language, name) => {
  const open = await runtimeFor(language).workbench(language, 'climbStairs');
  const { edits, work, isWhole } = open(LARGE_SOURCES[language][name]()).edits({ work: 1e6 });
  expect(isWhole).toBe(false);
  expect(edits.length).toBeGreaterThan(0);
  expect(work).toBeLessThanOrEqual(1e6);
});

test('a small program is taken whole, however long its comments', async () => {
  const open = await runtimeFor('js').workbench('js', 'f');
  const { edits, isWhole } = open(`/* ${'word '.repeat(9000)} */\n${js('return a < b;')}`).edits();
  expect([isWhole, edits.some(({ kind }) => kind === 'change-operator')]).toEqual([true, true]);
});

test('an edit that recurs is not made in a comment', async () => {
  const source = js('// a < b\nif (a < b) a++;\nreturn a < b;'.replaceAll('a < b', '(a < b)'));
  const edited = (await editsOf('js', source)).map(({ splices }) => spliced(source, splices));
  expect(edited).toContain(source.replace(/(?<!\/\/ \()a < b/g, 'a <= b'));
  expect(edited.every((text) => text.includes('// (a < b)'))).toBe(true);
});

test('an edit never writes another language', async () => {
  const source = js('if (b in a) return 1;\nreturn 0;');
  const edited = (await editsOf('js', source))
    .map(({ splices }) => spliced(source, splices))
    .join();
  expect([edited.includes('!(b in a)'), edited.includes('not in')]).toEqual([true, false]);
});

test('a callback does not keep statements from being added to a whole program', async () => {
  const source = 'let n = 0;\nconst all = [1].map((x) => x);\nconsole.log(n, all);';
  const { edits } = (await runtimeFor('js').workbench('js'))(source).edits();
  expect(edits.map(({ splices }) => spliced(source, splices))).toContain(`${source}\nn += 1;`);
});

test.each([
  ['js', js('return Math.max(...a);'), ['max']],
  ['py', py('return max(a) + sum(x for x in b)'), ['max']],
])('the lists that %s goes through are watched', async (language, source, watched) => {
  const { spots } = (await runtimeFor(language).workbench(language, 'f'))(source).watch('scan');
  expect(spots.map(({ text }) => text)).toEqual(watched);
});
