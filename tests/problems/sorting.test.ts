import { expect, test } from 'vitest';
import { solveWithEvidence } from '../../judge/problem/evidence.ts';
import { allLists, caseOf } from '../../problems/kit/index.ts';
import { open } from '../support/problems.ts';

test.each([
  ['6 6 5 4', 'For window 3 (positions 3 to 5) you printed 5, and its median is 4.'],
  ['6\n6\n4\n', 'Your output ends before window 4 (positions 4 to 6), whose median is 4.'],
  ['6 6 4 4 4', 'Your output goes on after the last window’s median.'],
])('of the medians %j, the first wrong window is named', async (output, why) => {
  const { oracle } = await open('window-medians');
  const item = await oracle.solve(JSON.stringify(['6 3\n5 90 6 4 4 12\n']));
  expect(await oracle.check(item, JSON.stringify(output))).toEqual({ kind: 'wrong', why });
});

test('every seating of up to five riders is shown to be the best', async () => {
  const { spec, teaching } = await open('pair-the-riders');
  const proofOf = (p) =>
    solveWithEvidence(teaching, caseOf(spec.calling.layout, { x: 4, p })).conclusion;
  for (const p of [1, 2, 3, 4, 5].flatMap((n) => allLists([1, 2, 3, 4], n)))
    expect(proofOf(p)).toMatch(/with fewer|No fewer/);
  expect(proofOf([3, 1, 3, 3])).toBe(
    '3 chairs will do: 3 + 1, 3, 3. No fewer would do even without the lightest rider: no two riders left can share.',
  );
});
