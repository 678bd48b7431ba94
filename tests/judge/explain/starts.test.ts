import { expect, test } from 'vitest';
import { labelStarts } from '../../../judge/explain/trace/search-view.ts';
import { open } from '../../support/problems.ts';

test('a list of starts that is cut says how many it leaves out', async () => {
  const { teaching } = await open('course-order');
  const { first, rest } = labelStarts(teaching, [60, []]);
  expect([first.length, rest]).toEqual([50, 10]);
});
