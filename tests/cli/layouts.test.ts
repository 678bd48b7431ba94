import { expect, test } from 'vitest';
import { frontier, scratchFile } from '../support/command.ts';
import { GAPS } from '../support/layouts.ts';
import { COMPANION, LARGEST } from '../support/packages.ts';

test('a statement’s layout serves stress and the largest input', () => {
  const [problem, right] = [
    scratchFile('gaps.txt', GAPS.statement),
    scratchFile('gaps.js', GAPS.right),
  ];
  const wrong = scratchFile('gaps-wrong.js', GAPS.wrong);
  expect(
    frontier(['stress', problem, wrong, '--brute', right, '--seed', '1', '--json']),
  ).toMatchObject({
    status: 1,
    json: { failure: { reduced: { args: [expect.stringMatching(/^1\n2\n(2 10|10 2)\n$/)] } } },
  });
  expect(frontier(['stress', problem, right, '--largest'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/fits the time[^]*t = 1, n = 3,000[^]*not checked/),
  });
});

test('a layout may be given, and what is missing is named', () => {
  const problem = scratchFile('largest.json', JSON.stringify(COMPANION));
  const layout = ['--layout', 'n / x[n]', '--limits', '1 <= n <= 3; 1 <= x <= 7'];
  expect(frontier(['generate', problem, ...layout, '--largest']).stdout).toMatch(
    /^3\n[1-7] [1-7] [1-7]\n$/,
  );
  const brute = scratchFile('largest.js', LARGEST.brute);
  expect(frontier(['stress', problem, brute, '--brute', brute])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no layout'),
  });
});
