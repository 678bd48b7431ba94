import { expect, test } from 'vitest';
import { inFunction, oneCaseRunner, openPool } from '../../../support/judging.ts';

const runOne = oneCaseRunner(openPool());

const elseIfs = (count) => `${'if (target === 0) return 0; else '.repeat(count)}return 2;`;
const generics = `return f${'<f'.repeat(40)};`.replaceAll('<f', '<(a = f') + ')';

test.each([
  ['a very long else-if chain', elseIfs(7000)],
  ['thousands of brackets', `return ${'['.repeat(5000)}${']'.repeat(5000)};`],
  ['a very long sum', `return ${'1 + '.repeat(50_000)}1;`],
])('%s is refused', async (_, body) => {
  for (const language of ['js', 'ts']) {
    expect(await runOne(inFunction(body), { language })).toMatchObject({
      verdict: 'compile-error',
      message: expect.stringContaining('nested too deeply'),
    });
  }
});

test.each(['js', 'ts'])(
  'what may be nested generics ends in a compile error in %s',
  async (language) => {
    expect((await runOne(inFunction(generics), { language })).verdict).toBe('compile-error');
  },
);

test('a chain as long as people write runs', async () => {
  expect((await runOne(inFunction(elseIfs(500)))).verdict).toBe('accepted');
});

test.each([
  'const nest = []; nest.push(nest); return nest.flat(Infinity);',
  'const again = () => eval("again()"); return again();',
])('endless recursion through a built-in is a verdict: %s', async (body) => {
  expect(await runOne(inFunction(body), { gasLimit: 2e10 })).toMatchObject({
    verdict: 'runtime-error',
    message: expect.stringContaining('stack overflow'),
  });
});
