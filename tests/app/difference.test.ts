import { expect, test } from 'vitest';
import { firstDifference, longestWord } from '../../src/app/results/difference.ts';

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

test('printed answers get the room of their longest number', () => {
  expect(['', '1 2 3 4 5 6 7 8 9', '7\n69966881630942\n'].map(longestWord)).toEqual([0, 1, 14]);
});
