import { expect, test } from 'vitest';
import { newDevice } from '../support/devices.ts';
import { memoryFolder } from '../support/folder.ts';

const COMPLEXITY = {
  time: 'n²',
  best: 'n',
  optimal: false,
  isSlower: true,
  range: ['n²', 'n²'],
  text: 'Slower.',
  headline: 'Slower.',
  details: [],
  points: [{ n: 4, gas: 16 }],
  lines: [2],
};

test('a complexity that is measured later follows its submission through the folder', async () => {
  const [here, there, folder] = [await newDevice(), await newDevice(), memoryFolder()];
  const devices = [here, there];
  for (const device of devices) await device.restart(folder);
  const submission = await here.submit('// right');
  for (const device of devices) await device.sync();
  await here.saveSubmissions([here.withComplexity(submission, COMPLEXITY)]);
  for (const device of devices) await device.sync();

  const [row] = await there.allSubmissions();
  expect(row.growth).toMatchObject({ time: 'n²', isSlower: true });
  expect(row).not.toHaveProperty('complexity');
  expect((await there.everything()).submissions).toMatchObject([{ complexity: COMPLEXITY }]);
});
