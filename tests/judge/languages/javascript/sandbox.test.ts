import { describe, expect, test } from 'vitest';
import { LOG_LIMIT, MB } from '../../../../judge/base/limits.ts';
import { inFunction, oneCaseRunner, openPool, QUICK_LIMIT } from '../../../support/judging.ts';

// One worker, so that each run follows the last in the same sandbox.
const judge = oneCaseRunner(openPool());
const body = (code, options) => judge(inFunction(code), options);
const returned = async (code, options) => JSON.parse((await body(code, options)).actual);
const FULL = { gasLimit: 2e10 };

test('gas, memory, clock and random numbers repeat, whatever ran before', async () => {
  const code = `const m = new Map(); for (let i = 0; i < 1e5; i++) m.set({}, [i]);
    return [Math.random(), Date.now(), performance.now(), String(new Date(0))];`;
  const first = await body(code);
  await body('const a = []; for (let i = 0; i < 5e5; i++) a.push({ i }); for (;;);');
  expect(await body(code)).toEqual(first);
  expect(first.memory).toBeGreaterThan(5 * MB);
  expect(first.actual).toContain('Thu Jan 01 1970 00:00:00 GMT+0000');
});

test('every case starts clean', async () => {
  const source = `let calls = 0;
    function openLock() { Object.prototype.n = ({}.n ?? 0) + 1; return ++calls + {}.n; }`;
  for (let i = 0; i < 3; i++) expect((await judge(source)).actual).toBe('2');
});

test('the host is out of reach', async () => {
  const names =
    'fetch XMLHttpRequest WebSocket indexedDB process self postMessage WebAssembly std os';
  const probe = (global) => `'${names}'.split(' ').filter((name) => name in ${global})`;
  expect(await returned(`return ${probe('globalThis')}`)).toEqual([]);
  expect(await returned(`return ${probe("console.log.constructor('return this')()")}`)).toEqual([]);
});

test.each([
  ['plainly', 'const down = (n) => (n ? 1 + down(n - 1) : 0);'],
  [
    'through forEach',
    'function down(n) { let d = 0; if (n) [0].forEach(() => (d = 1 + down(n - 1))); return d; }',
  ],
])('recursion goes 100,000 deep %s', async (_, define) => {
  expect(await returned(`${define} return down(100000);`)).toBe(100_000);
});

test('recursion through a built-in goes 200,000 deep with 40 locals, beside a full heap', async () => {
  const locals = Array.from({ length: 40 }, (_, i) => `local${i} = n`);
  const code = `const heap = new Uint8Array(250 * 2 ** 20);
    const ones = [1], add = (sum, one) => sum + one + down();
    let n = 200000;
    function down() { let ${locals}; return n-- && ones.reduce(add, 0); }
    return [down(), heap.subarray(-1e4).some(Boolean)];`;
  expect(await body(code, FULL)).toMatchObject({ actual: '[200000,false]' });
});

test('cyclic garbage is collected, however much there is', async () => {
  const result = await body(
    `function once() { const big = new Float64Array(1e6); const walk = (n) => (n ? walk(n - 1) : big[0]); walk(1); }
    for (let i = 0; i < 400; i++) once();
    return 2;`,
    FULL,
  );
  expect(result.verdict).toBe('accepted');
  expect(result.memory).toBeLessThan(128 * MB);
});

test('nearly all of the heap can be used', async () => {
  expect(await returned('return new Uint8Array(240 * 2 ** 20).length / 2 ** 20')).toBe(240);
});

describe('faulty code gets its verdict, and the next run works', () => {
  test.each([
    ['a loop', 'for (;;);', 'time-limit'],
    ['a loop in try', 'for (;;) try { for (;;); } catch {} finally { continue; }', 'time-limit'],
    [
      'a loop in an async function',
      '(async () => { await 0; for (;;); })(); return 2;',
      'time-limit',
    ],
    ['a loop in an executor', 'new Promise(() => { for (;;); }); return 2;', 'time-limit'],
    [
      'endless promises',
      'const again = () => queueMicrotask(again); again(); return 2;',
      'time-limit',
    ],
    [
      'a loop in a built-in',
      'Array.prototype.includes.call({ length: 2 ** 52 }, 1);',
      'time-limit',
    ],
    ['a regular expression', "/^(a+)+$/.test('a'.repeat(60) + '!');", 'time-limit'],
    ['a hoard', 'const a = []; for (;;) a.push(new Uint8Array(1e6));', 'memory-limit'],
    ['a caught hoard', 'try { new Uint8Array(3e8); } catch {} return 2;', 'memory-limit'],
    ['throw null', 'throw null;', 'runtime-error'],
    ['a thrown trap', 'throw new Proxy({}, { get() { throw 1; } });', 'runtime-error'],
  ])('%s', async (_, code, verdict) => {
    expect((await body(code)).verdict).toBe(verdict);
    expect((await body('return 2;')).verdict).toBe('accepted');
  });

  test.each([
    ['plainly', 'return 1 + openLock();'],
    [
      'through forEach, with arrays at each level',
      '[[0, 1], [0, -1], [1, 0], [-1, 0]].forEach((step) => openLock(step, target));',
    ],
  ])('endless recursion %s', async (_, code) => {
    const result = await body(code, FULL);
    expect(result).toMatchObject({ verdict: 'runtime-error', line: 2 });
    expect(result.message).toContain('stack overflow');
    expect((await body('return 2;')).verdict).toBe('accepted');
  });

  test('a loop at the top level says where it is', async () => {
    const result = await judge(`console.log('before'); for (;;); ${inFunction('return 2')}`);
    expect(result).toMatchObject({ verdict: 'time-limit', log: 'before\n' });
    expect(result.message).toContain('top-level');
  });

  test('endless logging keeps both ends', async () => {
    const { verdict, log, gas, loadGas } = await body(
      "for (let i = 0; ; i++) console.log('é'.repeat(50), i);",
    );
    expect(verdict).toBe('time-limit');
    expect(gas + loadGas).toBe(QUICK_LIMIT);
    expect(Buffer.byteLength(log)).toBeLessThanOrEqual(LOG_LIMIT);
    const [head, tail] = log.split(/\n… [\d,]+ bytes left out …\n/);
    const numbers = (text) => text.match(/(?<= )\d+(?=\n)/g).map(Number);
    expect(numbers(head)[0]).toBe(0);
    const last = numbers(tail);
    expect(last[0]).toBeGreaterThan(numbers(head).at(-1) + 1);
    expect(last).toEqual(last.map((_, i) => last[0] + i));
  });
});

test('patched built-ins fool neither the verdict nor the log', async () => {
  const result = await judge(`
    JSON.stringify = () => '2'; JSON.parse = () => []; Array.isArray = () => false;
    Array.prototype.join = Array.prototype.map = Array.prototype.push = null;
    Object.prototype.toJSON = () => 2;
    ${inFunction('console.log([target]); return [7];')}`);
  expect(result).toMatchObject({ verdict: 'wrong-answer', actual: '[7]', log: '["0020"]\n' });
});

test.each([
  ['undefined', 'undefined'],
  ['NaN', 'NaN'],
  ['-Infinity', '-Infinity'],
  ['2n', '2n'],
  ['[1, , undefined]', '[1, <empty>, undefined]'],
  ['((a) => (a.push(a), a))([1])', '[1, [Circular]]'],
  ['({ toJSON: () => 2 })', '{ toJSON: [Function: toJSON] }'],
  ['new Number(2)', '[Number: 2]'],
  ['new Set([2])', 'Set(1) { 2 }'],
  ["'x'.repeat(1e7)", expect.stringMatching(/^"x{2000}"… \(10000000 characters\)$/)],
  ['new Array(3e6).fill(1)', expect.stringMatching(/^\[1, 1, .* … \d+ more\]$/)],
  ['Array(2e4).fill().reduce((next) => ({ next }), null)', expect.stringContaining('[Object]')],
])('returning %s is shown as what it is', async (value, notJson) => {
  const result = await body(`return ${value};`, FULL);
  expect(result.verdict).toBe('wrong-answer');
  expect(JSON.parse(result.actual)).toEqual({ notJson });
});

test('-0 is 0, and "2" is not 2', async () => {
  expect((await body('return -0;')).actual).toBe('0');
  expect(await body('return "2";')).toMatchObject({ verdict: 'wrong-answer', actual: '"2"' });
});

test.each([
  ['a throw', 'throw new Error("no");'],
  ['a missing variable', 'return missing;'],
  ['an array pattern', 'const [a, b] = queue.shift();'],
  ['an object pattern', 'let { a } = queue[0];'],
  ['a pattern in a loop', 'for (const [a] of [1]);'],
  ['a constant', 'queue = [];'],
  ['a built-in', 'new Array(-1);'],
  ['a library', 'new PriorityQueue({ compare: 1 });'],
])('an error from %s points at its line, in both languages', async (_, statement) => {
  const source = inFunction(`const queue = Array.of();\n\n${statement}\nreturn 2;`);
  expect(await judge(source)).toMatchObject({ verdict: 'runtime-error', line: 4 });
  const typed = `interface A {\n  b: 1;\n}\nenum C { D }\n${source}`;
  expect(await judge(typed, { language: 'ts' })).toMatchObject({ line: 8 });
});
