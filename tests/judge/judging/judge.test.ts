import { expect, test } from 'vitest';
import { submit, withGasLimit } from '../../../judge/judging/judge.ts';
import { packSuite, unpackSuite } from '../../../judge/problem/suite.ts';
import { FOLLOWER_GAS } from '../../../judge/wasm/job.ts';
import { inFunction, lock, oneCaseRunner, openPool } from '../../support/judging.ts';
import { js } from '../../support/problems.ts';

const pools = [1, 3].map((size) => openPool({ size }));
const impatient = openPool({ size: 1, watchdogMs: (job) => (job.gasLimit > 1e12 ? 50 : 60_000) });
const suite = await lock.oracle.suite();

test('the verdict is that of the first failing case, whatever the scheduling', async () => {
  // The first case fails slowly. The second fails at once, and the third never ends.
  const solution = js(
    inFunction(`if (target === '0202') { for (let i = 0; i < 5e6; i++); return 0; }
      if (target === '9001') throw new Error('early');
      for (;;);`),
  );
  const [alone, spread] = await Promise.all(
    pools.map((pool) => submit({ problem: lock, pool }, solution, suite)),
  );
  expect(alone).toMatchObject({ verdict: 'wrong-answer', passed: 0, group: 'examples' });
  expect(spread).toEqual(alone);
});

test('a stopped submission rejects, and frees the pool', async () => {
  const controller = new AbortController();
  const judge = withGasLimit({ problem: lock, pool: pools[0], signal: controller.signal }, 1e13);
  const endless = js(inFunction("while (target !== '0202'); return 6;"));
  const judging = submit(judge, endless, suite, () => controller.abort());
  await expect(judging).rejects.toMatchObject({ name: 'AbortError' });
  expect((await oneCaseRunner(pools[0])(inFunction('return 2'))).verdict).toBe('accepted');
});

test('a verdict does not wait for an endless case that was sent along with it', async () => {
  const judge = withGasLimit({ problem: lock, pool: pools[0] }, 1e13);
  // The cheap cases before the wrong one make the pool send many at a time.
  const cheap = Array(9).fill({ args: '[[],"0000"]', expected: '0' });
  const [wrong, endless] = ['0001', '0002'].map((code) => ({
    args: `[[],"${code}"]`,
    expected: '1',
  }));
  const solution = js(inFunction("while (target === '0002'); return 0;"));
  const report = await submit(judge, solution, [...cheap, wrong, endless]);
  expect(report).toMatchObject({ verdict: 'wrong-answer', passed: 9 });
}, 60_000);

test('a long case costs the same alone and behind cheap ones', async () => {
  const solution = js(
    inFunction("if (target === '0001') for (let i = 0; i < 1e7; i++); return 0;"),
  );
  const [cheap, long] = ['0000', '0001'].map((code) => ({ args: `[[],"${code}"]`, expected: '0' }));
  const cases = [long, ...Array(9).fill(cheap), long, cheap];
  const { verdict, costs } = await submit({ problem: lock, pool: pools[0] }, solution, cases);
  expect(verdict).toBe('accepted');
  expect(costs.gas[0]).toBeGreaterThan(FOLLOWER_GAS);
  expect(costs.gas[10]).toBe(costs.gas[0]);
});

test('the watchdog reports a fault, not a verdict', async () => {
  const judge = oneCaseRunner(impatient);
  await expect(judge(inFunction('for (;;);'), { gasLimit: 1e15 })).rejects.toMatchObject({
    name: 'JudgeFault',
  });
  expect((await judge(inFunction('return 2'))).verdict).toBe('accepted');
});

test('a stored suite is trusted only when it is whole', () => {
  const text = packSuite(suite);
  expect(unpackSuite(lock, text)).toEqual(suite);
  const damaged = [text.slice(0, -9), text.replace('\t6\n', '\t7\n'), `x${text}`, '', null, 7];
  expect(damaged.map((copy) => unpackSuite(lock, copy))).toEqual(damaged.map(() => undefined));
});
