import { describe, expect, test } from 'vitest';
import { instrument } from '../../../../judge/languages/programs.ts';
import { openPool } from '../../../support/judging.ts';
import { compileBody, inSandbox, onNode, runProgram, seeded } from './both-engines.ts';

const pool = openPool();

async function expectAsOnNode(body) {
  expect(await inSandbox(pool, body)).toEqual(onNode(body, { structuredClone }));
}

describe('continue', () => {
  test.each([
    'for (let i = 0; i < 3; i++) { fs.push(() => i); continue }',
    'for (let i = 0; i < 3; ) { fs.push(() => i); i++; if (i) continue\n(0) }',
    'for (let i = 0; fs.push(() => i) < 3; i++) continue',
    'a: for (let i = 0; i < 3; i++) for (let j = 0; ; j++) { fs.push(() => [i, j]); if (j) continue a }',
    'a: b: for (let i = 0; i < 3; i++) { fs.push(() => i); for (const _ of [1]) continue a }',
    'let n = 0; a: b: do{ fs.push(() => n); continue a } while (++n < 2)',
    'for (let i = 0; i < 4; i++) { try { switch (i) { case 1: continue; case 2: break } } finally { fs.push(() => i) } if (i == 2) break }',
    'for (let [i, j] = [0, 5]; i < 2; i++) { const [k] = [j--]; fs.push(function () { return i + j + k }); continue }',
    'for (let i = 0; i < 2; i++) { fs.push(eval("() => i")); continue }',
  ])('%s', async (loop) => {
    const body = `const fs = []; ${loop}\nreturn fs.map((f) => f());`;
    await expectAsOnNode(body);

    const program = await instrument(await compileBody(body), { pool }, 0);
    const record = { kind: 'timeline', stage: 'call' };
    const { ending } = await pool.run({ program, args: '[]', gasLimit: 2e9, record });
    expect(JSON.parse(ending.value)).toEqual(onNode(body));
  });

  test('moves no line, and adds no step to a replay', async () => {
    const loop = (made) => `for (let i = 0; i < 2; i++) {\n${made};\ncontinue\n;\n}\nnull.x;`;
    const [fixed, plain] = await Promise.all(['() => i', '[i]'].map(loop).map(compileBody));
    expect((await runProgram(pool, fixed)).ending.line).toBe(7);
    const steps = async (program) =>
      (await instrument(program, { pool }, 0)).sites
        .filter(({ within }) => within === 'main')
        .map(({ line }) => line);
    expect(await steps(fixed)).toEqual(await steps(plain));
  });
});

// Node 20 has no iterator helpers to compare with.
test.each([
  ['return new Set([1, 2]).values().map((n) => n * 2).some((n) => n === 2)', true],
  ['return [1, 2, 3].keys().filter((n) => n).find((n) => n)', 1],
  ['const [first] = new Map([[1, 2], [3, 4]]).entries().drop(1); return first', [3, 4]],
  ['for (const m of "ab".matchAll(/./g).take(2)) return m[0]', 'a'],
  ['function* g() { yield 1 } return g().flatMap((n) => [n, n]).take(1).toArray()', [1]],
  ['return Iterator.from({ next: () => ({ value: 1 }) }).map((n) => n).every((n) => !n)', false],
  ['const it = [1, 2, 3].values(); it.map((n) => n).some((n) => n); return [...it]', [2, 3]],
  [
    'let closed; function* g() { try { yield 1 } finally { closed = true } } g().map((n) => n).some((n) => n); return closed',
    true,
  ],
])('an iterator helper stops early: %s', async (body, value) => {
  expect(await inSandbox(pool, body)).toEqual(value);
});

test('BigInt.asUintN is never negative', () =>
  expectAsOnNode(`return [0, 1, 8, 31, 32, 33, 63, 64, 65, 128].flatMap((bits) =>
    [0n, -1n, 2n ** 31n, -(2n ** 31n), 2n ** 63n, 2n ** 64n - 1n, -(3n ** 90n)].map((n) => \`\${BigInt.asUintN(bits, n)}\`))`));

test.each([
  'const a = [1, , 3, ,]; a.note = 1; const b = structuredClone(a); return [b.length, Object.keys(b)]',
  'const a = { m: new Map() }; a.m.set(a, new Set([a])); const b = structuredClone(a); return [b !== a, b.m.get(b).has(b)]',
  'class A { n = -0; get m() { return 1 } } const b = structuredClone(new A()); return [b instanceof A, 1 / b.n < 0, "m" in b]',
  'const a = Int16Array.of(1, 2, 3), [b, c] = structuredClone([a, a.subarray(1)]); b[1] = 9; return [...a, ...c]',
  'return structuredClone([new Date(5), /a/g, new RangeError("r"), Object(1), 2n, undefined]).map(String).slice(1)',
  'return [() => 1, Symbol(), new WeakMap()].map((a) => { try { structuredClone({ a }) } catch (error) { return error.name } })',
])('structuredClone: %s', expectAsOnNode);

test.each([
  '',
  ", 'en', { numeric: true }",
  ", 'en', { sensitivity: 'base' }",
  ", 'en', { sensitivity: 'accent' }",
  ", 'en', { sensitivity: 'case' }",
  ", 'en', { caseFirst: 'upper' }",
  ", 'en', { ignorePunctuation: true }",
])('a.localeCompare(b%s) is as on Node', (rest) =>
  expectAsOnNode(`${seeded(3)}
    const ascii = String.fromCharCode(...Array(128).keys());
    return [ascii, 'aAbB', 'ab 019', 'a_-0 1A', 'eéèêÉEëfñnç'].flatMap((units) => {
      const word = () => Array.from({ length: random(4) }, () => units[random(units.length)]).join('');
      return Array.from({ length: 600 }, () => [word(), word()]).map(([a, b]) => [a, b, a.localeCompare(b${rest})]);
    });`),
);

test.each([
  'const a = [2, 1]; return `${a} ${(0, a)} ${`${a}${a.pop()}`} ${a[0]++} ${a}`',
  'const a = [2, 1]; return ((_, first) => first)`${a}${a.sort()}`',
])('a template shows a list as it was: %s', expectAsOnNode);

test('a BigInt compares rightly with any number', () =>
  expectAsOnNode(`return [0n, 1n, 3n, 2n ** 70n].flatMap((n) => [n, -n]).flatMap((big) =>
    [0, 0.5, 2.5, 3, 2 ** 53, 1e30, Infinity].flatMap((n) => [n, -n]).map((n) => [big < n, big >= n, n < big, big == n]))`));

test('toLocaleString is as on Node', () =>
  expectAsOnNode(`return [0, -0, 1.0005, -1234.5, 999.9996, 1e21, 1e-7, -Infinity, NaN, 10n ** 20n].flatMap((n) =>
    [{}, { minimumFractionDigits: 2 }, { maximumFractionDigits: 0 }, { minimumIntegerDigits: 2, useGrouping: false }].map((options) => n.toLocaleString('en-US', options)))`));

test('code that names none of this loads nothing', async () => {
  const body = 'return Object.keys({}).map(Number).sort((a, b) => a - b)';
  expect((await compileBody(body)).libraries).toEqual([]);
});

test('logarithms and exp agree to the last digit', () =>
  expectAsOnNode(`${seeded(7)}
    const edges = [0, -1, 1, NaN, Infinity, 5e-324, 1e-310, 1 + 2 ** -30, 1 - 2 ** -30, '8', 1e308];
    const drawn = Array.from({ length: 3000 }, (_, i) => [i, random(2e9), random(2e9) / random(2e9), -random(7e8) / 1e6]);
    for (let power = 1; power < 1e22; power *= 10) edges.push(power, power - 1);
    return [...edges, ...drawn.flat()].map((x) => [Math.log(x), Math.log10(x), Math.exp(x)].join());`));
