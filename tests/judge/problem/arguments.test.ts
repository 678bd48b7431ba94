import { expect, test } from 'vitest';
import { describeShapes } from '../../../judge/problem/arguments.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import { grid, int, list, text, tuple } from '../../../judge/problem/shapes/shape.ts';
import { layOutArgs } from '../../../judge/problem/typed/show-args.ts';
import { open } from '../../support/problems.ts';

const taking = (params) => functionCall('f', params, int());

test('constraints say once what holds for several names', () => {
  const edges = list(tuple({ from: int(0, 9), to: int(0, 9) }), [0, 5]);
  expect(describeShapes(taking({ n: int(1, 10), red: edges, blue: edges }))).toEqual([
    '`n` is an integer from 1 to 10.',
    'Each of `red` and `blue` has 0 to 5 items.',
    'Each of `red[i]` and `blue[i]` is `[from, to]`.',
    'Each of `from` and `to` is an integer from 0 to 9.',
  ]);
});

test('constraints say nothing of a range that has an open end, and still tell of its parts', () => {
  const params = { n: int(1), nums: list(int(0, 9)), big: int(0, 9_007_199), word: text() };
  expect(describeShapes(taking(params))).toEqual([
    '`nums[i]` is an integer from 0 to 9.',
    '`big` is an integer from 0 to 9,007,199.',
  ]);
});

test('a small grid is written a row to a line, and a tall one is not', () => {
  const params = { map: grid(int(0, 1), { rows: [1, 99], columns: [1, 99] }), k: int(0, 9) };
  expect(layOutArgs(taking(params), [[[0], [1]], 2])).toBe('map = [[0],\n       [1]]\nk = 2');
  expect(layOutArgs(taking(params), [Array(10).fill([0]), 2]).split('\n')).toHaveLength(2);
});

test.each([
  ['course-order', '[3,[[1,0],[2,2]]]', 'prerequisites[1] is [2,2]'],
  ['alternating-colors', '[2,[[0,1]],[[1,2]]]', 'blueEdges[0] is [1,2]'],
  ['network-delay', '[[[1,2,5],[2,1,5],[1,2,7]],2,1]', 'times[2] is [1,2,7]'],
  ['word-ladder', '["ab","cd",["cd","abc"]]', 'wordList[1] is "abc"'],
  ['rising-water', '[[[0,1],[4,2]]]', 'grid[1][0] is 4'],
])('a broken rule of %s names the item', async (id, args, culprit) => {
  const { kind, why } = await (await open(id)).oracle.validate(JSON.parse(args));
  expect(kind).toBe('invalid');
  expect(why.split(':')[0]).toBe(`${culprit}, which breaks a rule`);
});
