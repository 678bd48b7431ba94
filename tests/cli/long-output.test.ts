import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND, scratchFile } from '../support/command.ts';

const examples = [{ input: '1\n', output: 'ok\n' }];
const problem = scratchFile(
  'echo.json',
  JSON.stringify({
    format: 'frontier-problem',
    version: 1,
    id: 'own-000000000001',
    title: 'Echo',
    examples,
  }),
);

const PEAK = `process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

function submit(name, source) {
  const args = ['--import', `data:text/javascript,${PEAK}`, COMMAND, 'submit', problem];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...args, scratchFile(name, source), '--json'],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  return { status, report: stdout && JSON.parse(stdout), peakMb: parseInt(stderr) / 1024 };
}

test.each([
  ['long.py', 'print("123456789\\n" * 10**6, end="")'],
  ['long.js', 'process.stdout.write("123456789\\n".repeat(1e6))'],
])('a wrong output of 10 MB is a wrong answer: %s', (name, source) => {
  const { status, report, peakMb } = submit(name, source);
  expect(report.failure.fault).toBeUndefined();
  expect(peakMb).toBeLessThan(700);
  expect([status, report.verdict, report.failure.actual.length]).toEqual([1, 'wrong-answer', 1e7]);
});

test('the host keeps nothing for each write', () => {
  const { status, peakMb } = submit(
    'many.py',
    'import os\nfor _ in range(800_000): os.write(1, b"1")',
  );
  expect(status).toBe(1);
  expect(peakMb).toBeLessThan(700);
});
