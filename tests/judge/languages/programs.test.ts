import { afterEach, expect, test, vi } from 'vitest';
import { findBugs } from '../../../judge/explain/bugs/find.ts';
import { explain } from '../../../judge/explain/explain.ts';
import { openReplay } from '../../../judge/explain/replay/replay.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { compile } from '../../../judge/languages/programs.ts';
import { runtimeFor } from '../../../judge/languages/runtimes.ts';
import { catalogue } from '../../../problems/catalogue.ts';
import { openPool } from '../../support/judging.ts';

const pool = openPool({ size: 1 });
const problem = await catalogue.open('climbing-stairs');
const { calling } = problem.spec;
const js = (source) => ({ source, language: 'js' });
const answering = (value) => js(`const ${calling.name} = (n) => ${value};`);
const valueOf = async (program) =>
  (await pool.run({ program, args: '[1]', gasLimit: 1e8 })).ending.value;

afterEach(() => vi.restoreAllMocks());

test('a failed Submit, its explanation, its findings and its replay share one build', async () => {
  const builds = vi.spyOn(runtimeFor('js'), 'compile');
  const solution = js(
    `function ${calling.name}(n) {\n  let a = 1, b = 1;\n  while (--n > 1) [a, b] = [b, a + b];\n  return b;\n}`,
  );
  const [judge, suite] = [{ problem, pool }, await problem.oracle.suite()];
  const { failure } = await submit(judge, solution, suite);
  await explain(judge, solution, failure, suite);
  await findBugs(judge, solution, failure, suite, {});
  expect((await openReplay(judge, solution, failure.args)).kind).toBe('opened');
  expect(builds.mock.calls.filter(([{ source }]) => source === solution.source)).toHaveLength(1);
});

test('a source is built anew for another language or calling, and not for other line ends', async () => {
  const keys = await Promise.all(
    [
      [js('1;\n2;'), calling],
      [js('\uFEFF1;\r\n2;'), calling],
      [js('1;\n2;'), { kind: 'stdio' }],
      [{ source: '1;\n2;', language: 'py' }, calling],
    ].map(async (args) => (await compile(...args, { pool })).key),
  );
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
});

test('a compile error is remembered, and a fault is not', async () => {
  const builds = vi.spyOn(runtimeFor('js'), 'compile').mockRejectedValueOnce(new Error('offline'));
  const build = () => compile(js('\nlet let'), calling, { pool });
  await expect(build()).rejects.toThrow('offline');
  await expect(build()).rejects.toMatchObject({ line: 2 });
  await expect(build()).rejects.toMatchObject({ line: 2 });
  expect(builds).toHaveBeenCalledTimes(2);
});

test('a build stops when the last who waits for it does, and can be started again', async () => {
  const builds = vi.spyOn(runtimeFor('js'), 'compile').mockReturnValueOnce(new Promise(() => {}));
  const stops = [new AbortController(), new AbortController()];
  const waits = stops.map(({ signal }) => compile(answering(-1), calling, { pool, signal }));
  const [[, , { signal }]] = builds.mock.calls;
  for (const [at, stop] of stops.entries()) {
    expect(signal.aborted).toBe(false);
    stop.abort(new Error(`stop ${at}`));
    await expect(waits[at]).rejects.toThrow(`stop ${at}`);
  }
  expect(signal.aborted).toBe(true);
  expect(await valueOf(await compile(answering(-1), calling, { pool }))).toBe('-1');
});

test('a worker is sent a program once, and again after it has dropped it', async () => {
  const first = await compile(answering(0), calling, { pool });
  const hollow = { ...first, code: answering('"sent again"').source };
  const others = async (from, to) => {
    for (let value = from; value < to; value++)
      expect(await valueOf(await compile(answering(value), calling, { pool }))).toBe(`${value}`);
  };
  await others(0, 3);
  expect(await valueOf(hollow)).toBe('0');
  await others(3, 30);
  expect(await valueOf(hollow)).toBe('"sent again"');
});
