import { expect, test } from 'vitest';
import { createRunner } from '../../../judge/wasm/runner.ts';

test('the first job after the connection is back succeeds', async () => {
  let isOnline = false;
  const outcome = { ending: { kind: 'returned' }, gas: 1 };
  const run = createRunner(async () => {
    if (!isOnline) throw new Error('offline');
    return { run: async () => outcome, isWorn: () => false };
  });
  const job = { program: { key: 'a' }, gasLimit: 1 };

  await expect(run(job)).rejects.toThrow('offline');
  isOnline = true;
  expect(await run(job)).toBe(outcome);
});
