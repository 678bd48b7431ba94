import { expect, test } from 'vitest';
import { frontier, scratchFile } from '../support/command.ts';
import { COMPANION } from '../support/packages.ts';

const problem = scratchFile('plain.json', JSON.stringify(COMPANION));
const echo = scratchFile(
  'echo.js',
  'const all = require("fs").readFileSync(0, "utf8");\nprocess.stdout.write(all);\nif (all === "stop") throw Error(all);',
);
const run = (id, input) => frontier(['run', id, echo, '--input', '-', '--json'], input);

test('a plain file is one input, which needs no answer', () => {
  const { status, json } = run(problem, '\uFEFF2\r\n\r\n// 7 8\r\n');
  const text = '2\n\n// 7 8\n';
  expect(status).toBe(0);
  expect(json).toEqual({
    verdict: 'finished',
    cases: [{ args: [text], actual: text, verdict: 'finished', gas: expect.any(Number), log: '' }],
  });
});

test('a crash on it is a verdict', () => {
  expect(run(problem, 'stop')).toMatchObject({
    status: 1,
    json: { verdict: 'runtime-error', failure: { line: 3 } },
  });
});

test('a problem that has a reference refuses an input beyond its limits', () => {
  expect(run('cses-1646', '1 1\n0\n1 1\n')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Line 2'),
  });
});
