import { expect, test } from 'vitest';
import { withShortOutput } from '../../src/storage/long-output.ts';

function submissionOf(output) {
  const failure = { verdict: 'wrong-answer', expected: '"ok"', actual: JSON.stringify(output) };
  const explanation = { reduction: { result: failure } };
  return { report: { verdict: 'wrong-answer', failure }, explanation };
}

test('only the start of a very long wrong output is saved, and it says so', () => {
  const saved = withShortOutput(submissionOf('123456789\n'.repeat(1e6)));
  expect(JSON.stringify(saved).length).toBeLessThan(300_000);
  expect(JSON.parse(saved.report.failure.actual)).toMatch(
    /^123456789\n[^]*\n… 9,899,996 more characters were not saved$/,
  );
  expect(withShortOutput(submissionOf('no'))).toEqual(submissionOf('no'));
});
