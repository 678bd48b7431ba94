import { expect, test } from 'vitest';
import { open } from '../support/problems.ts';

const [TRIANGLE, MAZE] = ['5 0 0 4 0 0 4 2 2 1 1', '2 3 A.. .#B'];
const [HALL, NO_SETTING] = ['2 3 + 1 + 2 - 1 - 1', '2 1 + 1 + 1 - 1 - 1'];

async function judged(id, input, output) {
  const { oracle } = await open(id);
  return oracle.check(await oracle.solve(JSON.stringify([input])), JSON.stringify(output));
}

test.each([
  ['convex-hull', TRIANGLE, '4\r\n2 2\r\n0 4\r\n0 0\r\n4 0\r\n'],
  ['huge-palindrome', 'abacdc', 'cdc'],
  ['spread-permutation', '4', '3\n1\n4\n2\n'],
  ['equal-halves', '3', 'YES 2 1 2 1 3'],
  ['maze-route', '2 2 A. .B', 'YES\n2\nDR\n'],
  ['two-wishes', HALL, '- + -'],
])('%s takes another right answer', async (id, input, output) => {
  expect(await judged(id, input, output)).toEqual({ kind: 'right' });
});

test.each([
  ['convex-hull', TRIANGLE, '', 'ends where the number of nails should be'],
  ['convex-hull', TRIANGLE, '1 0.0 0', 'has "0.0" where a whole coordinate'],
  ['convex-hull', TRIANGLE, '3 0 0 4 0 0 4 2 2', 'announces 3 nails, but goes on with 8'],
  ['convex-hull', TRIANGLE, '4 0 0 4 0 0 4 0 0', '(0, 0) twice'],
  ['convex-hull', TRIANGLE, '4 0 0 4 0 0 4 1 1', '(1, 1), which lies strictly inside'],
  ['convex-hull', TRIANGLE, '4 0 0 4 0 0 4 3 1', '(3, 1), where there is no nail'],
  ['convex-hull', TRIANGLE, '3 0 0 4 0 0 4', 'lacks (2, 2), which lies on an edge'],
  ['convex-hull', TRIANGLE, '3 0 0 2 2 0 4', 'lacks (4, 0), which is a corner'],
  ['huge-palindrome', 'abacdc', '3', 'has "3" where a stretch of letters'],
  ['huge-palindrome', 'abacdc', 'aba cdc', 'goes on with "cdc"'],
  ['huge-palindrome', 'abacdc', 'bac', 'its letter 1 is b, and its letter 3 is c'],
  ['huge-palindrome', 'abacdc', 'aca', 'does not occur'],
  ['huge-palindrome', 'abacdc', 'd', '"d" has 1 letter, but "aba" has 3'],
  ['spread-permutation', '4', 'NO SOLUTION', 'but there is an order'],
  ['spread-permutation', '3', 'NO SOLUTION 2', 'goes on with "2"'],
  ['spread-permutation', '4', '2 4 1 5', 'has "5" where a number from 1 to 4'],
  ['spread-permutation', '4', '2 4 1 3 1', 'has 1 twice'],
  ['spread-permutation', '4', '2 4 1', 'lacks 3'],
  ['spread-permutation', '4', '1 3 2 4', '3 and 2, at positions 2 and 3'],
  ['equal-halves', '3', 'NO', 'but the pans can balance'],
  ['equal-halves', '2', 'NO 0', 'goes on with "0"'],
  ['equal-halves', '3', 'yes 1 3 2 1 2', 'has "yes" where YES or NO'],
  ['equal-halves', '3', 'YES 1 3', 'ends where the second pan’s count'],
  ['equal-halves', '3', 'YES 1 3 2 1', '2 weights for the second pan, but ends after 1'],
  ['equal-halves', '3', 'YES 1 3 2 1 2 0', 'goes on with "0"'],
  ['equal-halves', '3', 'YES 1 3 1 3', 'has 3 twice'],
  ['equal-halves', '2', 'YES 1 1 1 2', 'first pan weighs 1, and your second 2'],
  ['maze-route', MAZE, 'NO', 'but there is a route'],
  ['maze-route', '1 3 A#B', 'NO 0', 'goes on with "0"'],
  ['maze-route', MAZE, 'YES RRD', 'has "RRD" where the number of moves'],
  ['maze-route', MAZE, 'YES 3 R R D', 'should end after one word of moves'],
  ['maze-route', MAZE, 'YES 4 RRD', 'announces 4 moves, but has 3'],
  ['maze-route', MAZE, 'YES 3 RRS', 'move 3 is "S"'],
  ['maze-route', MAZE, 'YES 3 RDR', 'move 2, D from row 1, column 2, runs into a wall'],
  ['maze-route', MAZE, 'YES 2 DL', 'move 2, L from row 2, column 1, leaves the grid'],
  ['maze-route', MAZE, 'YES 2 RR', 'ends at row 1, column 3'],
  ['maze-route', MAZE, 'YES 5 DURRD', 'has 5 moves, but 3 will do'],
  ['two-wishes', HALL, 'IMPOSSIBLE', 'but a setting suits every guest'],
  ['two-wishes', NO_SETTING, 'IMPOSSIBLE +', 'goes on with "+"'],
  ['two-wishes', HALL, '-++', 'has "-++" where a single + or -'],
  ['two-wishes', HALL, '- +', 'has 2 signs, for 3 lamps'],
  ['two-wishes', NO_SETTING, '+', 'gives guest 2 neither - 1 nor - 1'],
])('%s, on %j, says what is wrong with %j', async (id, input, output, why) => {
  expect(await judged(id, input, output)).toEqual({
    kind: 'wrong',
    why: expect.stringContaining(why),
  });
});

test.each([
  ['has a straight corner', '4 0 0 1 0 2 0 0 2', 'fair'],
  ['crosses itself by a hair', '4 0 0 1000000000 999999999 0 5 999999999 999999998', 'invalid'],
  ['stays clear by a hair', '4 0 0 1000000000 999999999 1000000000 0 999999999 999999998', 'fair'],
  ['crosses itself', '4 0 0 2 2 2 0 0 2', 'invalid'],
  ['has a corner on an edge', '5 0 0 4 0 4 4 2 0 0 4', 'invalid'],
  ['repeats a corner', '4 0 0 0 0 2 0 0 2', 'invalid'],
  ['folds back', '3 0 0 2 0 1 0', 'invalid'],
])('a polygon that %s', async (_what, input, kind) => {
  const { oracle } = await open('polygon-area');
  expect((await oracle.validate([input])).kind).toBe(kind);
});
