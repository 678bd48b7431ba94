import { expect, test } from 'vitest';
import { logAt } from '../../../judge/explain/replay/log.ts';
import { openReplay, replayWindow } from '../../../judge/explain/replay/replay.ts';
import { lineAt, stepOut, stepOver } from '../../../judge/explain/replay/timeline.ts';
import { withGasLimit } from '../../../judge/judging/judge.ts';
import { DEPTH_CAP, STEP_CAP } from '../../../judge/wasm/recording.ts';
import { showEnding } from '../../../src/app/replay/ending.ts';
import { inFunction, lock, oneCaseRunner, openPool, QUICK_LIMIT } from '../../support/judging.ts';

const pool = openPool();
const judge = withGasLimit({ problem: lock, pool }, QUICK_LIMIT);
const open = (source, language = 'js') =>
  openReplay(judge, { source, language }, '[["0001"],"0020"]');
const linesOf = (opened) => [...opened.steps.keys()].map((step) => lineAt(opened, step));

async function stateAt(opened, step, paths = {}) {
  const {
    moments: [moment],
    log,
  } = await replayWindow(judge, opened.replay, { from: step, to: step + 1, open: paths });
  const { names } = opened.sites[moment.site];
  const values = Object.fromEntries(
    names.flatMap((name, i) => (moment.values[i] ? [[name, moment.values[i]]] : [])),
  );
  return {
    values,
    calls: [moment.site, ...moment.callers].map((site) => opened.sites[site].within),
    log,
  };
}

test.each([
  'const fs = []; for (let i = 0; i < 3; i++) fs.push(() => i++); return fs.map((f) => f() + f())',
  'class A { #p = 1; f = () => this.#p; static { A.s = 2 } get g() { return 3 } } class B extends A { constructor() { const x = 1; super(); this.x = x } } const b = new B(); return [b.f(), A.s, b.g, b.x]',
  'function* g(n) { while (n--) yield n; yield* [7, 8]; const got = yield; return got } return [...g(2)].length',
  'let n = 0; a: for (const i of [1, 2, 3]) for (;;) { n += i; if (i < 3) continue a; else break a } c: { break c } d: if (n) break d; return n',
  'const { a = 1, b: [c, ...d] = [2, 3], ...e } = { z: 4 }; let x, y; [x, y] = [c, a]; return [d, e, x, y]',
  'const f = (a, b = () => a * 2, { c = b() } = {}) => ({ c }); return f(2)',
  'let n = 0; if (n) n = 5; else if (!n) n++; else n--\ndo n++; while (n < 4) for (var k in { p: 1 }) n += k; for (let i = 0; i < 2; i++); while (0); return n',
  'let a = 1\nlet b = a\n++b\nconst f = () => { if (a) return\nb++ }\nf()\nreturn[a,b]',
  'const out = []; for (const v of [1, 2, 3]) switch (v) { case 1: out.push("a"); case 2: { out.push("b"); break } default: out.push("c") } return out',
  'const out = []; function f() { try { throw 1 } catch (e) { return out.push(e) } finally { out.push(2) } } f(); try { g() } catch { out.push(3) } const g = () => 0; return out',
  'return [hoisted(), typeof later, (function () { "use strict"; return this === undefined })(), (function () { return arguments.length })(1, 2)]; function hoisted() {return(1,2)} var later',
  'const f = (a) => (b) => /* => */ (a, b); function e(){} const o = { m() {}, async n() { await 1 } }; o.n(); return [f(1)(2), typeof e(), `${[1].map((x) => x)}`, f.name, f.length]',
  'function* a() { try { const x = yield 1; yield x } catch (e) { yield e } return 5 } function* b() { return (yield* a()) + 1 } const [i, j] = [b(), b()]; return [i.next(), i.next(7), i.next(), j.next(), j.throw(3), j.return(9)]',
  'function f(g) { "use strict"; const before = g(); function g() { return 1 } function g() { return 2 } var g = 3; return [before, g] } return f(0)',
  'with ({ w: 1 }) undeclared = w; return new (function () { this.t = new.target.length })().t + undeclared',
])('instrumenting changes nothing: %s', async (body) => {
  const { actual } = await oneCaseRunner(pool)(inFunction(body));
  expect(actual).toBeDefined();
  const opened = await open(inFunction(body));
  expect(opened.ending).toEqual({ kind: 'returned', value: actual });
  const { moments } = await replayWindow(judge, opened.replay, { from: 0, to: 1000, open: {} });
  expect(moments).toHaveLength(opened.steps.length);
});

const PROGRAM = `const BASE: number = 10;
function add(a: number): number {
  const sum = a + BASE;
  return sum;
}
function openLock() {
  const seen = new Map([['k', [1, 2]]]), queue = new Queue([5, 6]), grid = [[0, 1], [true, 3]];
  console.log('first');
  const both = add(1) + add(2);
  console.log('second');
  return both;
}`;

test('steps, strides, stack, variables and log', async () => {
  const opened = await open(PROGRAM, 'ts');
  expect(linesOf(opened)).toEqual([7, 8, 9, 3, 4, 4, 3, 4, 4, 10, 11, 11]);
  expect([stepOver(opened, 2), stepOver(opened, 3), stepOut(opened, 6)]).toEqual([9, 4, 8]);
  expect(await stateAt(opened, 7)).toEqual({
    values: { a: { text: '2' }, sum: { text: '12' }, BASE: { text: '10' } },
    calls: ['add', 'openLock'],
    log: 'first\n',
  });
  const { values } = await stateAt(opened, 2, { seen: 5, 'seen/0': 1 });
  expect(Object.keys(values)).toEqual(['seen', 'queue', 'grid', 'BASE']);
  expect(values.queue.text).toBe('Queue(2) [5, 6]');
  expect(values.grid.grid.cells).toEqual([
    ['0', '1'],
    ['T', '3'],
  ]);
  expect(values.seen.items).toMatchObject([['"k"', { size: 2, items: [['0', { text: '1' }]] }]]);
});

test('a log that has lost its middle shows nothing from later steps', async () => {
  const opened = await open(
    inFunction(
      'console.log(...Array(30).fill("a".repeat(5e4)));\nconsole.log("now");\nconsole.log("later");',
    ),
  );
  const { moments, log } = await replayWindow(judge, opened.replay, { from: 0, to: 4, open: {} });
  expect(log.includes('left out')).toBe(true);
  expect(moments.map((moment) => logAt(moment, moments[3], log).slice(-6))).toEqual([
    '',
    'aaaaa\n',
    'a\nnow\n',
    'later\n',
  ]);
});

test('it finds the throwing line, even after calls from that line', async () => {
  const opened = await open(inFunction('const f = () => {\nreturn null;\n};\nf().x;'));
  expect(lineAt(opened, opened.firstStep)).toBe(5);
  const nested = await open(
    'const f = (n) => (n ? f(n - 1) + (n === 2 ? null.x : 0) : 1), openLock = () => f(4);',
  );
  expect((await stateAt(nested, nested.firstStep)).values.n.text).toBe('2');
});

test('an endless loop gives its first million steps, even inside try', async () => {
  const roomy = { ...judge, problem: lock };
  const source = inFunction('let i = 0;\ntry { while (true) i++; } catch { return 0; }');
  const opened = await openReplay(roomy, { source, language: 'js' }, '[[],"0000"]');
  expect(opened.ending.kind).toBe('halted');
  expect(opened.steps).toHaveLength(STEP_CAP);
  const { moments } = await replayWindow(roomy, opened.replay, {
    from: STEP_CAP - 1,
    to: STEP_CAP,
    open: {},
  });
  expect(moments[0].values.at(-1).text).toBe('499999');
});

test('a loop inside a built-in still leaves the steps before it', async () => {
  const opened = await open(inFunction("const s = 'a'.repeat(60) + '!';\n/^(a+)+$/.test(s);"));
  expect(opened.ending.kind).toBe('out-of-gas');
  expect(opened.firstStep).toBe(1);
  expect((await stateAt(opened, 1)).values.s.text).toContain('aaa');
});

test('endless recursion can be looked at down to the cap', async () => {
  const opened = await open('const f = (n) => f(n + 1) + 1, openLock = () => f(0);');
  expect(opened.ending.kind).toBe('halted');
  expect((await stateAt(opened, opened.steps.length - 1)).values.n.text).toBe(`${DEPTH_CAP - 1}`);
});

test('private fields show, and so does a change far down a list', async () => {
  const opened = await open(
    inFunction(
      'class Q { #a = [1] }\nconst q = new Q(), a = Array(200).fill(0);\na[150] = 7;\nreturn 0;',
    ),
  );
  const [before, after] = [(await stateAt(opened, 1)).values, (await stateAt(opened, 2)).values];
  expect(after.q.text).toBe('Q { "#a": [1] }');
  expect(after.a.digest).not.toBe(before.a.digest);
});

test('cells tell text from numbers, and mark a cut', async () => {
  const cells = `[['1', 1, 'T', true], ['GTTAGACG', 1e9, 'abcdefghijklmnopq', 0.1 + 0.2]]`;
  const { values } = await stateAt(await open(inFunction(`const g = ${cells};\nreturn 0;`)), 1);
  expect(values.g.grid.cells).toEqual([
    ['"1"', '1', '"T"', 'T'],
    ['"GTTAGACG"', '1000000000', '"abcdefghijkl"…', '0.30000000000000004'],
  ]);
});

const PAIRS = 'Array.from({ length: 200 }, (_, i) => ["k" + i, 0])';

test.each([
  [`new Map(${PAIRS})`, 'v.set("k150", 1)'],
  [`Object.fromEntries(${PAIRS})`, 'v.k150 = "0"'],
  [`new Set(${PAIRS}.map(String))`, 'v.delete("k150,0"), v.add("z")'],
  [`${PAIRS}.map(([k]) => ({ k, to: new Map() }))`, 'v[150].to.set(v, v)'],
  [`new Queue(${PAIRS})`, 'v.back()[1] = null'],
  [`${PAIRS}.map(([k]) => k)`, 'v[150] = "k151"'],
  ['"a".repeat(200)', 'v = v.slice(1) + "b"'],
  [`[${PAIRS}, new (class { #n = 0; up() { this.#n++ } })()]`, 'v[1].up()'],
])('a change beyond the text of %s is seen', async (value, change) => {
  const opened = await open(inFunction(`let v = ${value};\n${change};\nv;\nreturn 0;`));
  const at = async (line) => (await stateAt(opened, linesOf(opened).indexOf(line))).values.v;
  const [before, after, later] = [await at(3), await at(4), await at(5)];
  expect(after.digest).not.toBe(before.digest);
  expect(later).toEqual(after);
});

test('a value too large to compare whole says so', async () => {
  const opened = await open(inFunction('const big = Array(1e5).fill(0);\nreturn 0;'));
  const { values } = await stateAt(opened, 1);
  expect([values.big.partial, values.deadends.partial]).toEqual([true, undefined]);
});

test.each([
  ['const i = 1;\nconst a = [\ni,\nnull.x];', 5, '1'],
  ['let i = 0;\nfor (const [a] of [[1], null]) {\nlet b = a;\ni++;\n}', 3, '1'],
  ['let i = 0;\nfor (let n = {}; n; n = n.a.b) {\ni++;\n}', 3, '1'],
  ['let i = 0;\ntry {\nnull.x;\n} finally {\ni++;\ni++;\n}', 4, '0'],
  ['let i = 0;\ntry {\nthrow 5;\n} finally {\ni++;\ni++;\n}', 4, '0'],
  ['let i = 0;\ntry {\nnull.x;\n} catch (e) {\ni++;\nthrow e;\n}', 4, '0'],
  ['let i = 0;\ntry {\nnull.x;\n} catch {\ni++;\nnull.y;\n}', 7, '1'],
  ['let i = 0;\nconst f = ([a]) => a;\nf([i++]);\nf(null);', 3, '1'],
  ['let i = 0;\nconst e = new Error("x");\ni++;\nthrow e;', 5, '1'],
])('a throw opens on its line, with the state of that time: %j', async (body, line, i) => {
  const opened = await open(inFunction(body));
  expect([lineAt(opened, opened.firstStep), opened.ending.line]).toEqual([line, line]);
  expect((await stateAt(opened, opened.firstStep)).values.i.text).toBe(i);
});

test('a self-test that throws is replayed', async () => {
  const opened = await open(`${inFunction('return deadends.length;')}\nopenLock(null, 'mine');`);
  expect(linesOf(opened)).toEqual([4, 2, 2]);
  expect(await stateAt(opened, opened.firstStep)).toMatchObject({
    values: { target: { text: '"mine"' } },
    calls: ['openLock', 'top level'],
  });
  expect(showEnding(lock.spec.calling, opened)).toMatch(/^Your top-level code fails on line 2/);
});

test.each([
  ['in the call', ''],
  ['in a self-test', '\nopenLock();'],
])('an endless run %s opens inside its loop', async (_, selfTest) => {
  const body = 'let i = 0;\nconst f = () => 1;\nfor (const a of [1, 2])\nwhile (a > 1)\ni += f();';
  const opened = await open(inFunction(body) + selfTest);
  expect([5, 6]).toContain(lineAt(opened, opened.firstStep));
  expect(Number((await stateAt(opened, opened.firstStep)).values.i.text)).toBeGreaterThan(0);
});

test('code that cannot run is refused with its line', async () => {
  expect(await open(inFunction('let a = 1;\nlet b = ;'))).toMatchObject({
    kind: 'refused',
    line: 3,
  });
  expect(await open('\nfunction openlock() {}')).toMatchObject({ kind: 'refused', line: 2 });
});
