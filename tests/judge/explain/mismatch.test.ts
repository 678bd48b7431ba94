import { expect, test } from 'vitest';
import { tellMismatch } from '../../../judge/explain/mismatch.ts';

const calling = { kind: 'function' };

test.each([
  ['[[0,1],[1,3]]', '[[0,1],[1,2]]', 'At index [1][1] you have 3, and the answer has 2.'],
  ['[[1]]', '[[1],[2,3]]', 'At index [1] you have nothing, and the answer has [2,3].'],
  ['[[1],[]]', '[[1]]', 'At index [1] you have [], and the answer has nothing.'],
  ['["1"]', '[1]', 'At index [0] you have "1", and the answer has 1.'],
  ['{"notJson":"undefined"}', '[1]', 'You returned undefined.'],
  ['8', '6', 'You returned 8.'],
])('%s against %s', (actual, expected, sentence) => {
  expect(tellMismatch({ calling }, { expected }, actual)).toBe(sentence);
});

test('a list is not held against one of several right answers', () => {
  expect(tellMismatch({ calling, severalAnswers: true }, { expected: '[0,1]' }, '[1,0]')).toBe(
    'You returned [1,0].',
  );
});
