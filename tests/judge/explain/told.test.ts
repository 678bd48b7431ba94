import { describe, expect, test } from 'vitest';
import { findBugs, openDebugSession } from '../../../judge/explain/bugs/find.ts';
import { watcherOf } from '../../../judge/explain/bugs/observe.ts';
import { nearestRepair } from '../../../judge/explain/bugs/partial.ts';
import { survey } from '../../../judge/explain/bugs/survey.ts';
import { whenItFails } from '../../../judge/explain/bugs/when.ts';
import { explain } from '../../../judge/explain/explain.ts';
import { tellMismatch } from '../../../judge/explain/mismatch.ts';
import { submit, withGasLimit } from '../../../judge/judging/judge.ts';
import { listingOf, newProblem } from '../../../judge/own/format.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { openPool } from '../../support/judging.ts';
import { LARGE_SOURCES } from '../../support/large-sources.ts';
import { js, open, suiteOf } from '../../support/problems.ts';

const [pool, twoWorkers] = [openPool(), openPool({ size: 2 })];

/** A user's own problem, whose answer is twice its input. */
function doubling({ count = 12, group = 'secret', check = undefined, more = [] } = {}) {
  const tests = [{ group: 'secret', input: '1', output: '2' }];
  const own = newProblem('', { title: 'Double', tests });
  const { spec, oracle } = openOwnProblem(own, listingOf(own), pool);
  const suite = [...Array(count).keys(), ...more].map((n) => ({
    group,
    args: JSON.stringify([`${n + 3}\n`]),
    expected: JSON.stringify(`${2 * n + 6}\n`),
    work: n > 1000 ? 1e6 : 1,
  }));
  const problem = { spec, oracle: { ...oracle, check: check?.(oracle.check) ?? oracle.check } };
  return { ...withGasLimit({ problem, pool }, 2e8), suite };
}

const printing = (value) =>
  js(`const n = Number(require('fs').readFileSync(0, 'utf8'));\nconsole.log(${value});`);

async function find(judge, solution, options = {}) {
  const { failure } = await submit(judge, solution, judge.suite);
  const findings = await findBugs(judge, solution, failure, judge.suite, {
    budget: 6e8,
    ...options,
  });
  return { ...findings, ...Object.fromEntries(findings.found.map((one) => [one.kind, one])) };
}

test.each([
  [{ group: 'secret' }, 'All 12 hidden cases pass'],
  [{ group: 'examples' }, 'All 12 examples pass'],
  [{ group: 'examples', count: 1 }, 'The one example passes'],
  [{ group: 'small' }, 'All 12 cases pass'],
])('a repair says what its cases are: %j', async (options, words) => {
  const { repair } = await find(doubling(options), printing('n - n'));
  expect(repair.text).toBe(`${words} once an operator is changed on line 2.`);
});

test('an edit that fixes all is told with the reason that it is no repair', async () => {
  const judge = doubling({ count: 100, more: [5000] });
  judge.suite.at(-1).expected = '"another rule"';
  const { repair, partial } = await find(judge, printing('n - n'));
  expect(repair).toBeUndefined();
  expect(partial).toMatchObject({ lines: [2], edited: printing('n + n').source });
  expect(partial.fixed).toBeUndefined();
  expect(partial.text).toBe(
    'If an operator is changed on line 2, that fixes all 100 failing cases tried. It still fails on `5003`, where it then gives `10006` and the answer is `another rule`.',
  );
});

test('an edit after which the program is right but too slow is shown, and said to be so', async () => {
  const slow = (value) => printing(`Array.from({ length: n }).reduce((x) => x, ${value})`);
  const judge = doubling({ count: 100, more: [3e6] });
  const { partial } = await find(judge, slow('n - n'));
  expect(partial.edited).toBe(slow('n + n').source);
  expect(partial.text).toContain('No answer is then wrong on those cases, but the program');
});

test('a repair can take three edits, one after another', async () => {
  const third = (a, b, c) => printing(`[\nn ${a} n,\n2 ${b} n,\n4 * n ${c} 2][n % 3]`);
  const { repair } = await find(doubling({ count: 36 }), third('-', '+', '*'), { budget: 2e10 });
  expect([repair.lines.toSorted(), repair.text.split(', and ').length]).toEqual([[3, 4, 5], 3]);
});

test('a case with no verdict counts neither as failed nor as passed', async () => {
  const check = (usual) => (item, actual) =>
    item.expected.length > 5 && +JSON.parse(item.args)[0] > 8
      ? { kind: 'unjudged', why: 'There may be other answers.' }
      : usual(item, actual);
  const { repair, partial, when } = await find(doubling({ check }), printing('n - n'));
  expect(repair).toBeUndefined();
  expect(when.text).toMatch(/^It fails on all 6 small cases that got a verdict\./);
  expect(partial.text).toContain(
    'all 6 failing cases tried. But its answer on another case could not be judged.',
  );
});

test('a time-out is not held against a reference solution that there is not', async () => {
  const judge = doubling();
  const solution = printing('(() => { for (;;) n; })()');
  const { failure } = await submit(judge, solution, judge.suite);
  const session = { ...(await openDebugSession(judge, solution)), failure };
  const when = whenItFails(session, await survey(session), []);
  expect(when.text).toBe('It fails, or needs more than 41M gas, on all 12 small cases tried.');
});

test('the diff of a repair leaves out what tidying a paste changed', async () => {
  const source = `\`\`\`js\r\n${printing('n - n').source.replaceAll('\n', '\r\n')}\r\n\`\`\``;
  const { repair } = await find(doubling(), js(source));
  expect(repair.lines).toEqual([3]);
  expect(repair.changes.flat().filter(({ sign }) => sign !== ' ')).toEqual([
    { sign: '-', text: 'console.log(n - n);' },
    { sign: '+', text: 'console.log(n + n);' },
  ]);
});

test('equal objects are not named as the place where two lists differ', () => {
  const spec = { calling: { kind: 'function' }, severalAnswers: false };
  expect(tellMismatch(spec, { expected: '[{"a":1},2]' }, '[{"a":1},3]')).toContain('index [1]');
});

test('a fault in compiling a watched copy is not taken for a program that cannot be watched', async () => {
  const workbench = { isObservable: true, watch: () => ({ source: '', spots: [{}] }) };
  const observer = { problem: { spec: {} }, solution: js(''), workbench };
  await expect(watcherOf(observer, 'index')).rejects.toThrow(TypeError);
});

test('no symptom is read off answers that have no verdict', async () => {
  const problem = await open('climbing-stairs');
  const suite = await suiteOf(problem);
  const check = async ({ args }, actual) =>
    JSON.parse(args)[0] > 9
      ? { kind: 'unjudged', why: '' }
      : problem.oracle.check(
          suite.find((one) => one.args === args),
          actual,
        );
  const judge = { problem: { ...problem, oracle: { ...problem.oracle, check } }, pool };
  const solution = js('function climbStairs() {}');
  const { failure } = await submit(judge, solution, suite);
  const { diagnosis } = await explain(judge, solution, failure, suite);
  expect(diagnosis.hint).toContain('on all 9 checked cases');
});

describe('a large program', () => {
  async function stairs(on = pool, signal?) {
    const problem = await open('climbing-stairs');
    return { problem, pool: on, signal, suite: await suiteOf(problem) };
  }
  const long = js(LARGE_SOURCES.js['2,000 lines, each with a variable']());

  test('is searched in part, which is said, and alike on any pool', async () => {
    const options = { budget: 3e9 };
    const findings = await find(await stairs(), long, options);
    expect(findings.tried).toMatch(/tried [1-9]\d* small edits?\. It looked at only a part/);
    expect(await find(await stairs(twoWorkers), long, options)).toEqual(findings);
  });

  test('is repaired where only a small part of it runs', async () => {
    const unused = 'function unused(a, b) {\n  return a < b ? a + b : a - b;\n}\n'.repeat(100);
    const source = `${unused}function climbStairs(n) {\n  let [a, b] = [1, 1];\n  while (n--) [a, b] = [b, a - b];\n  return a;\n}`;
    const { repair } = await find(await stairs(), js(source), { budget: 2e10 });
    expect(repair).toMatchObject({ lines: [303], fixed: source.replace('a - b]', 'a + b]') });
  });

  test('is given up once the search is stopped', async () => {
    const controller = new AbortController();
    const judge = await stairs(pool, controller.signal);
    const search = find(judge, long, { budget: Infinity, onFindings: () => controller.abort() });
    await expect(search).rejects.toMatchObject({ name: 'AbortError' });
  });
});

test('fresh cases refute an edit that only fits the suite', async () => {
  const whole = await open('climbing-stairs');
  const problem = { ...whole, spec: { ...whole.spec, exhaustive: false } };
  // Up to three stairs, the number of ways is the number of stairs.
  const suite = (await suiteOf(problem)).filter(({ args }) => JSON.parse(args)[0] <= 3);
  const solution = js('function climbStairs(n) {\n  return n - 1;\n}');
  const withoutFresh = { ...problem, oracle: { ...problem.oracle, generate: undefined } };

  const overfitted = await find({ problem: withoutFresh, pool, suite }, solution);
  expect(overfitted.repair.fixed).toMatch(/return n( - 0)?;/);

  const { repair, partial } = await find({ problem, pool, suite }, solution);
  expect(repair).toBeUndefined();
  expect(partial.text).toMatch(/fixes all \d+ failing cases tried\. It still fails on `n = \d+`/);
});

test('of two edits that fix as much, only the one that undoes a common slip is shown', async () => {
  const wrong = { verdict: 'wrong-answer', args: '[1]' };
  const progress = { failing: 70, passing: 300, fixed: 60, broken: 0, wrong: [wrong] };
  const shown = async (cost, changed = {}) => {
    const step = { edits: [{ cost }], progress: { ...progress, ...changed } };
    return (await nearestRepair({ failure: wrong }, [step])).partial?.failure;
  };
  expect(await shown(1)).toBe(wrong);
  expect(await shown(2.3)).toBeUndefined();
  for (const changed of [{ broken: 1 }, { fixed: 10 }, { isConstant: true }])
    expect(await shown(1, changed)).toBeUndefined();
});
