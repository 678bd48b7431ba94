import { expect, test } from 'vitest';
import { firstDifference } from '../../src/app/results/difference.ts';

test.each([
  ['12', '13', '12'],
  ['1', '12', '1'],
  ['[1,25,3]', '[1,2,3]', '25'],
  ['[1,2,3]', '[1,25,3]', '2'],
  ['[1,2]', '[1,2,3]', ']'],
  ['[[1],[2]]', '[[1],[3]]', '2'],
  ['undefined', '6', 'undefined'],
])('%s against %s marks %s', (text, other, marked) => {
  expect(text.slice(...firstDifference(text, other))).toBe(marked);
});
