import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOURCE_LIMIT } from '../../../../judge/base/limits.ts';
import { compile } from '../../../../judge/languages/programs.ts';
import { inFunction, lock, oneCaseRunner, openPool } from '../../../support/judging.ts';

const judge = oneCaseRunner(openPool());
const returned = async (code) => {
  const result = await judge(inFunction(code));
  return result.actual ? JSON.parse(result.actual) : result;
};

describe.each(['js', 'ts'])('in %s', (language) => {
  test.each([
    'function openLock() { return 2 }',
    'var openLock = function () { return 2 };',
    'const openLock = () => 2 // no newline',
    'let openLock; openLock = () => 2',
    'openLock = () => 2',
    'function openLock() { return 1 } function openLock() { return 2 }',
    'export function openLock() { return 2 }',
    'export const openLock = () => 2',
    'export default function openLock() { return 2 }',
    'export default function solve() { return 2 }',
    'export default function () { return 2 }\n[1].length',
    'export default (() => 2)',
    'const solve = () => 2; export { solve as openLock }',
    'const solve = () => 2; export { solve as default }',
    'const openLock = () => 2\nexport {\n  openLock\n}',
    'export default { openLock: () => 2 }',
    'module.exports = () => 2',
    '```js\nconst openLock = () => 2\n```\n',
    "import assert from 'node:assert'; const openLock = () => 2; assert.deepEqual([openLock()], [2]); if (import.meta.main) assert(false)",
    'module.exports = { openLock() { return this.two }, two: 2 }',
    'exports.openLock = () => 2',
    'class Solution { two = 2; openLock() { return this.two } }',
    'class Solution { static openLock() { return 2 } }',
    'export default class { openLock = () => 2 }',
    'export class Solution { openLock() { return 2 } }',
    'module.exports = class { openLock() { return 2 } }',
    'export function openLock() { for (i = 0; i < 2; i++); return i }',
    "import _ from 'lodash'\nfunction openLock() { two = _.sum([1, 1]); return two }",
    "import * as lo from 'lodash'; import { max as top } from 'lodash'; const openLock = () => top(lo.range(3))",
    "import sum from 'lodash/sum'; const openLock = () => sum([1, 1])",
    "const { Queue } = require('@datastructures-js/queue'); const openLock = () => new Queue([2]).front()",
    "import { Deque } from '@datastructures-js/deque'; const openLock = () => new Deque([2]).popBack()",
    "import { MaxPriorityQueue as Q } from '@datastructures-js/priority-queue'; const openLock = () => Q.fromArray([1, 2]).front()",
    "#!/usr/bin/env node\n'use strict';\nconst openLock = () => 2; if (require.main === module) throw 1",
    'function openLock(dead) { dead.push(1); return dead.length }',
    'class Queue { two = 2 } const _ = 0; var Deque = 0; function TreeNode() {}\nconst openLock = () => new Queue().two + _ + Deque',
    'const openLock = () => new TreeNode(1).val + new ListNode(0, new ListNode(1)).next.val',
  ])('%s', async (source) => {
    expect(await judge(source, { language })).toMatchObject({ verdict: 'accepted' });
  });

  test('CRLF and a BOM change nothing, not even gas', async () => {
    const source = inFunction('const a = `\n`;\nreturn a.length + 1;');
    const saved = `\uFEFF${source.replaceAll('\n', '\r\n')}`;
    expect(await judge(saved, { language })).toEqual(await judge(source, { language }));
  });
});

test.each([
  'enum N { Two = 2 } class A { b = this.n; constructor(private n: number) {} }\nconst openLock = (): number => new A(N.Two).b',
  "import type { X } from './types'; const openLock = <T,>() => 2 as X",
  'const solve = () => 2;\nexport = solve;',
  'namespace N {\n  export const a = 2;\n}\nconst openLock = () => N.a',
  '/*\nnamespace Old {\n*/\nconst openLock = () => 2',
])('TypeScript: %s', async (source) => {
  expect(await judge(source, { language: 'ts' })).toMatchObject({ verdict: 'accepted' });
});

test('top-level self-tests are logged, and not charged to the case', async () => {
  const source = inFunction('return 2');
  const tested = await judge(
    `${source}\nfor (let i = 0; i < 1e5; i++) openLock();\nconsole.log(openLock());`,
  );
  expect(tested).toMatchObject({ verdict: 'accepted', log: '2\n' });
  expect(tested.gas).toBeLessThan(tested.loadGas / 1000);
});

test.each([
  ['[1].map((_, i) => i)', []],
  ['class Queue {}; new Queue(); "_.sum"', []],
  ['_.sum([]); new Deque()', ['lodash', 'queues']],
  ['new MinPriorityQueue().front()', ['priorityQueue']],
  ['const { element } = new MinPriorityQueue().front()', ['priorityQueue']],
])('%s loads %j', async (source, libraries) => {
  expect((await compile({ source, language: 'js' }, lock.spec.calling, {})).libraries).toEqual(
    libraries,
  );
});

test.each([
  ['new PriorityQueue((a, b) => b - a).enqueue(1).push(5).pop()', 5],
  ['new MinPriorityQueue((p) => p[0]).enqueue([2]).enqueue([1]).dequeue()', [1]],
  ['new MinPriorityQueue().enqueue(3).enqueue(1).toArray()', [1, 3]],
  ['[...MaxPriorityQueue.fromArray([1, 3, 2])]', [3, 2, 1]],
  ['new MinPriorityQueue().enqueue(3).enqueue(1).dequeue().element', 1],
  ["new MinPriorityQueue().enqueue('b', 1).enqueue('a', 0).front()", { priority: 0, element: 'a' }],
  [
    'new MaxPriorityQueue({ priority: (p) => p[0] }).enqueue([1]).enqueue([2]).dequeue()',
    { priority: 2, element: [2] },
  ],
  ['new PriorityQueue({ compare: (a, b) => a - b }).enqueue(2).enqueue(1).dequeue()', 1],
  ['new MaxPriorityQueue({ compare: (a, b) => b - a }).enqueue(1).enqueue(2).dequeue()', 2],
  ['new MinPriorityQueue((p) => p.element).enqueue({ element: 4 }).dequeue().element', 4],
  ['new MinPriorityQueue().dequeue()', null],
])('priority queues: %s', async (expression, value) => {
  expect(await returned(`return ${expression};`)).toEqual(value);
});

test.each([
  ["log('a', 1, ['b'], null, 1n)", 'a 1 ["b"] null 1n'],
  ['error(new Map([[1, { a: new Set([2]) }]]))', 'Map(1) { 1 => { a: Set(1) { 2 } } }'],
  ['info(((o) => ((o.self = o), o))({}))', '{ self: [Circular] }'],
  [
    'warn(new TreeNode(1), new Int8Array(2))',
    'TreeNode { val: 1, left: null, right: null } Int8Array(2) [0, 0]',
  ],
  ['log({ get a() { throw 1; } }, new TypeError("t"), /r/g)', '{ a: [Getter] } TypeError: t /r/g'],
  ["log('%s is %d%%', 'x', '5', 'more')", 'x is 5% more'],
  ['table([[1, 22]])', '  │ 0 │  1\n0 │ 1 │ 22'],
  ["assert(false, 'why')", 'Assertion failed: why'],
  ["group('g'); console.count(); console.groupEnd()", 'g\n  default: 1'],
  ["log('a\\0b')", 'a␀b'],
])('console.%s', async (call, line) => {
  expect((await judge(inFunction(`console.${call};`))).log).toBe(`${line}\n`);
});

test('structuredClone, performance.now and long argument lists work', async () => {
  expect(
    await returned(`
      const before = performance.now();
      const original = { m: new Map([[1, [2]]]) };
      const copy = structuredClone(original);
      copy.m.get(1).push(3);
      const many = Array.from({ length: 1e5 }, (_, i) => i);
      return [original.m.get(1), copy.m instanceof Map, Math.max(...many), Math.min(...many),
        [].push(...many), performance.now() > before];`),
  ).toEqual([[2], true, 99_999, 0, 1e5, true]);
});

test('a long deque of shift and unshift is cheap', async () => {
  const result = await judge(
    inFunction(`const q = [];
      for (let i = 0; i < 3e4; i++) q.unshift([i]);
      while (q.length > 2) q.shift();
      return q.length;`),
  );
  expect(result.verdict).toBe('accepted');
});

test('shift and unshift behave as they do on Node', async () => {
  const step = fc.constantFrom(
    'out.push(a.shift())',
    'out.push(a.unshift({ n: n++ }))',
    'out.push(a.unshift(n++, "s" + n, [n]))',
    'out.push(a.unshift())',
    'a.push(n++)',
    'a.length += 2',
    'delete a[1]',
    'a.length >>= 1',
    'Object.freeze(a)',
  );
  const property = fc.asyncProperty(
    fc.nat(60),
    fc.array(step, { maxLength: 30 }),
    async (size, steps) => {
      const code = `const a = Array.from({ length: ${size} }, (_, i) => [i]), out = []; let n = 0;
      ${steps.map((one) => `try { ${one} } catch { out.push('threw') }`).join('\n')}
      return JSON.stringify([a, out]);`;
      expect(await returned(code)).toBe(new Function(code)());
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  ['', 'js', 'No function named openLock', undefined],
  ['\nfunction OpenLock() {}\nfunction helper() {}', 'js', 'Rename OpenLock to openLock', 2],
  ["\nimport { a } from './a.js'; a();", 'js', 'Paste that file', 2],
  ["import net from 'node:net'; net;", 'ts', 'The packages here are', 1],
  ['class Solution:\n    def openLock(self, d, t):\n        pass', 'js', 'looks like Python', 1],
  [
    'class Solution {\n  public int openLock(String[] d, String t) {}\n}',
    'ts',
    'looks like Java',
    2,
  ],
  ['function openLock() {\n  if (1) {\n}\n', 'js', 'still open', 3],
  ['const a = await b();', 'js', 'Remove await', 1],
  ['function openLock(d: string[]) {}', 'js', 'looks like TypeScript', 1],
  ['const openLock = 1;\nconst openLock = 2;', 'js', 'remove one of the two', 2],
  ['function openLock() {\n  return (;\n}', 'ts', 'SyntaxError', 2],
])('%j in %s is a compile error that says what to do', async (source, language, advice, line) => {
  expect(await judge(source, { language })).toEqual({
    verdict: 'compile-error',
    message: expect.stringContaining(advice),
    line,
  });
});

test('a returned Promise and a relative require are explained', async () => {
  expect((await judge('async function openLock() { return 2 }')).message).toContain('Remove async');
  expect(await judge("\nrequire('./a')")).toMatchObject({
    line: 2,
    message: expect.stringContaining('one file'),
  });
});

test('sources that are too large or too deep are turned down', async () => {
  await expect(judge(`//${'é'.repeat(SOURCE_LIMIT / 2)}`)).rejects.toThrow('256 KB');
  for (const language of ['js', 'ts']) {
    expect((await judge('['.repeat(1e5), { language })).message).toContain('nested too deeply');
  }
});
