import { expect, test } from 'vitest';
import { frontier, scratchFile } from '../support/command.ts';
import { PASTED } from '../support/packages.ts';

test('a statement file stands for a problem, with its starter', () => {
  const starter = ['--starter-file', scratchFile('peaks-starter.py', 'def peaks(nums, k):\n')];
  const source = 'const peaks = (nums, k) => nums.filter((n) => n >= k).length;';
  const files = [scratchFile('peaks.txt', PASTED), scratchFile('peaks.js', source)];
  expect(frontier(['submit', ...files, ...starter, '--json'])).toMatchObject({
    status: 0,
    json: { verdict: 'accepted', total: 2 },
  });
  expect(frontier(['show', 'coin-change', ...starter])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('goes with a statement'),
  });
});

test('a terminal shows a plain statement’s symbols as they were typed', () => {
  const story = '# is a wall, and $ or * is free.';
  const file = scratchFile('coins.txt', `Coins\n${story}\nExample\nInput\n1\nOutput\n2`);
  expect(frontier(['show', file]).stdout).toContain(story);
});
