import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openReplay, replayWindow } from '../../../judge/explain/replay/replay.ts';
import {
  depthAt,
  exitAt,
  hitsBreakpoint,
  lineAt,
  siteAt,
  stepBackOut,
  stepBackOver,
  stepOut,
  stepOver,
  stopShort,
} from '../../../judge/explain/replay/timeline.ts';
import { lock, openPool } from '../../support/judging.ts';
import { open as openProblem } from '../../support/problems.ts';

const pool = openPool();
const judge = { problem: lock, pool };

async function record(source, language, on = judge, args = '[["0001"],"0020"]') {
  const opened = await openReplay(on, { source, language }, args);
  const whole = { from: 0, to: opened.steps.length, open: {} };
  const { moments } = await replayWindow(on, opened.replay, whole);
  expect(moments).toHaveLength(opened.steps.length);
  return { ...opened, moments };
}

const variableAt = ({ moments, sites }, step, name) =>
  moments[step].values[sites[moments[step].site].names.indexOf(name)];

/** Each exit as its depth, function, kind and value. */
const exitsOf = (run) =>
  run.moments.flatMap(({ result, depth }, step) =>
    exitAt(run, step)
      ? `${depth} ${siteAt(run, step).within} ${exitAt(run, step)} ${result.text}`
      : [],
  );

const js = (body) => `function openLock() {\n${body}\n}`;
const py = (body) => `def openLock(deadends, target):\n  ${body.replaceAll('\n', '\n  ')}`;

describe('every call has a step for its exit', () => {
  test.each([
    ['const f = (n) => n + 1; return f(1)', ['2 f return 2']],
    ['function f() { if (1) return; } f(); return 2', ['2 f return undefined']],
    [
      'class A { #m() { return 1 } get g() { return this.#m() + 1 } } return new A().g',
      ['3 #m return 1', '2 g return 2'],
    ],
    [
      'function A() {} A.prototype.m = function () { return 2 }; return new A().m()',
      ['2 A return undefined', '2 m return 2'],
    ],
    ['function f() { try { return 1 } finally { return 2 } } return f()', ['2 f return 2']],
    [
      'function f() { for (;;) try { return 1 } finally { break } } f(); return 2',
      ['2 f return undefined'],
    ],
    [
      'const g = () => { throw 7 }, f = () => g(); try { f() } catch { return 2 }',
      ['3 g throw 7', '2 f throw 7'],
    ],
    [
      'function* g() { yield 1; yield; return 3 } return [...g()].length',
      ['2 g yield 1', '2 g yield undefined', '2 g return 3'],
    ],
    [
      'function* g() { yield 2 } function* f() { yield* g() } for (const x of f()) return x',
      ['3 g yield 2', '2 f yield 2', '3 g return undefined', '2 f return undefined'],
    ],
    ['var f; function f() { return 1 } function f() { return 2 } return f()', ['2 f return 2']],
  ])('%s', async (body, exits) => {
    expect(exitsOf(await record(js(body), 'js'))).toEqual([...exits, '1 openLock return 2']);
  });

  test.each([
    ['f = lambda n: n + 1\nreturn f(1)', ['2 <lambda> return 2']],
    ['def f(): pass\nf()\nreturn 2', ['2 f return None']],
    ['class A:\n  def m(self): return 2\nreturn A().m()', ['2 m return 2']],
    ['def f():\n  try: return 1\n  finally: target.strip()\nreturn f() + 1', ['2 f return 1']],
    [
      'def g(): raise KeyError(7)\ndef f():\n  try: g()\n  finally: pass\ntry: f()\nexcept KeyError: return 2',
      ['3 g throw KeyError(7)', '2 f throw KeyError(7)'],
    ],
    [
      'def g(): yield 2\ndef f(): yield from g()\nreturn sum(f())',
      ['3 g yield 2', '2 f yield 2', '3 g return None', '2 f return None'],
    ],
    [
      '@cache\ndef f(n): return n and f(n - 1) + 1\nreturn f(1) + f(1)',
      ['3 f return 0', '2 f return 1'],
    ],
  ])('%j', async (body, exits) => {
    expect(exitsOf(await record(py(body), 'py'))).toEqual([...exits, '1 openLock return 2']);
  });

  test('a call that awaits goes on later, with no caller', async () => {
    const run = await record(js('async function f() { return await 5 } f(); return 2'), 'js');
    expect(exitsOf(run)).toEqual(['2 f await 5', '1 openLock return 2', '1 f return 5']);
  });
});

test.each([
  ['ts', js('const seen: number[] = [];\nseen.push(4);'), 4],
  ['py', py('seen = []\nseen.append(4)'), 3],
])('the last statement’s effect is shown in %s', async (language, source, line) => {
  const run = await record(source, language);
  const last = run.steps.length - 1;
  expect([lineAt(run, last), variableAt(run, last, 'seen').text]).toEqual([line, '[4]']);
});

test.each([
  ['js', 'let n = 1;\nn++; // the end'],
  ['py', 'n = 1\nn += 1'],
])('so is that of a whole program in %s', async (language, source) => {
  const problem = { ...lock, spec: { ...lock.spec, calling: { kind: 'stdio' } } };
  const run = await record(source, language, { problem, pool }, '[""]');
  expect([exitAt(run, 2), variableAt(run, 2, 'n').text]).toEqual(['return', '2']);
});

/** A random program of calls, as a list of bodies. A function calls only later ones. */
const SIZE = 4;
const programs = fc.array(
  fc.record({
    statements: fc.array(
      fc.record({
        kind: fc.constantFrom('plain', 'caught', 'finally', 'loop', 'callback'),
        callees: fc.array(fc.nat(SIZE), { maxLength: 2 }),
      }),
      { maxLength: 2 },
    ),
    ending: fc.constantFrom('return', 'return', 'fall', 'throw'),
    callees: fc.array(fc.nat(SIZE), { minLength: 1, maxLength: 2 }),
  }),
  { minLength: SIZE, maxLength: SIZE },
);

const WRITERS = {
  js: {
    define: (name, lines) => `function ${name}() {\nconst own = '${name}';\n${lines.join('\n')}\n}`,
    plain: (calls) => `${calls};`,
    caught: (calls) => `try { ${calls}; } catch { Math.abs(0); }`,
    finally: (calls) => `try { ${calls}; } finally { Math.abs(0); }`,
    loop: (calls) => `for (const i of [1, 2]) ${calls};`,
    callback: (calls) => `[1, 2].map(() => ${calls});`,
    return: (calls) => `return ${calls}.length;`,
    fall: (calls) => `${calls};`,
    throw: () => 'throw new Error("no");',
  },
  py: {
    define: (name, lines) => `def ${name}(*_):\n  ${lines.join('\n').replaceAll('\n', '\n  ')}`,
    plain: (calls) => `x = ${calls}`,
    caught: (calls) => `try: x = ${calls}\nexcept KeyError: x = 0`,
    finally: (calls) => `try: x = ${calls}\nfinally: x = 0`,
    loop: (calls) => `for i in 1, 2:\n  x = ${calls}`,
    callback: (calls) => `x = list(map(lambda _: ${calls}, [1, 2]))`,
    return: (calls) => `return len(${calls})`,
    fall: (calls) => `x = ${calls}`,
    throw: () => 'raise KeyError("no")',
  },
};

const write = (program, writer) =>
  program
    .map(({ statements, ending, callees }, at) => {
      const calls = (wanted) =>
        `[${wanted.filter((to) => at < to && to < SIZE).map((to) => `f${to}()`)}]`;
      const lines = statements.map(({ kind, callees }) => writer[kind](calls(callees)));
      return writer.define(at ? `f${at}` : 'openLock', [...lines, writer[ending](calls(callees))]);
    })
    .join('\n');

test.each(['js', 'py'])('strides in %s keep to a call and its caller', async (language) => {
  const holds = async (program) => {
    const run = await record(write(program, WRITERS[language]), language);
    // The model knows calls by their numbers, which the strides never see.
    const frames = run.moments.map(({ frame }) => frame);
    const stepsOf = (frame) => [...frames.keys()].filter((step) => frames[step] === frame);
    for (const frame of new Set(frames)) {
      const own = stepsOf(frame);
      const [first, last] = [own[0], own.at(-1)];
      expect(own.filter((step) => exitAt(run, step))).toEqual([last]);
      const caller = stepsOf(
        frames.findLast((other, step) => step < first && frames.lastIndexOf(other) > last),
      );
      const call = caller.findLast((step) => step < first) ?? first;
      const after = caller.find((step) => step > last) ?? last;
      expect(own.map((step) => stepOver(run, step))).toEqual([...own.slice(1), after]);
      expect(own.map((step) => stepBackOver(run, step))).toEqual([call, ...own.slice(0, -1)]);
      expect(own.map((step) => stepOut(run, step))).toEqual(
        own.map((step) => (step === last ? after : last)),
      );
      expect(own.map((step) => stepBackOut(run, step))).toEqual(own.map(() => call));
    }
    // An exit is the same when its statement began before the window.
    const from = frames.length >> 1;
    const rest = await replayWindow(judge, run.replay, { from, to: frames.length, open: {} });
    expect(rest.moments).toEqual(run.moments.slice(from));
    if (run.ending.kind === 'threw') expect(siteAt(run, run.firstStep).isThrow).toBe(true);
  };
  await fc.assert(fc.asyncProperty(programs, holds), { seed: 1, numRuns: 25 });
});

test('strides hold in deep recursion', async () => {
  const source = 'const f = (n) => (n ? 1 + f(n - 1) : 0), openLock = () => f(20000);';
  const run = await openReplay(judge, { source, language: 'js' }, '[[],"0000"]');
  expect(stepOver(run, 18000)).toBe(run.steps.length - 1 - 18000);
  expect(depthAt(run, 18000)).toBe(18001);
});

test('strides go from one of the judge’s calls to the next', async () => {
  const source = 'class Trie { insert(w) { this.w = w } search(w) { return w === this.w } }';
  const args = '[["Trie","insert","search"],[[],["a"],["a"]]]';
  const run = await record(
    source,
    'js',
    { problem: await openProblem('implement-trie'), pool },
    args,
  );
  expect([stepOver(run, 1), stepOut(run, 1), stepBackOver(run, 2), stepBackOut(run, 3)]).toEqual([
    2, 2, 1, 2,
  ]);
});

test('a breakpoint ends a stride, and is not hit again by the return on its line', async () => {
  const run = await record(js('const f = () => {\nreturn 1;\n};\nreturn f() + f();'), 'js');
  const isHit = (step) => hitsBreakpoint(run, step, new Set([3]));
  expect([...run.steps.keys()].filter(isHit)).toEqual([2, 4]);
  expect([stepOver(run, 1), stopShort(run, 1, 6, isHit), stopShort(run, 6, 1, isHit)]).toEqual([
    6, 2, 4,
  ]);
});
