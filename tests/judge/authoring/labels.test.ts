import { expect, test } from 'vitest';
import { digestOfLabels } from '../../../judge/authoring/lock.ts';
import { verify } from '../../../judge/authoring/verify.ts';
import { indices } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import { nativeProblem } from '../../../judge/problem/native.ts';
import { withScaling } from '../../../judge/problem/scaling.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { lock, openPool } from '../../support/judging.ts';

const pool = openPool();

const folder = {
  definition: {
    calling: functionCall('size', { nums: list(int(0, 9999), [1, 4096]) }, int32()),
    direct: {
      solve: (nums) => ({ expected: nums.length }),
      conclude: () => ({ text: 'So many.' }),
    },
  },
  cases: { examples: [{ args: [[4]], expected: 1 }], groups: { small: () => [[[1, 2]]] } },
  programs: { solutions: [{ id: 'boxes' }], mistakes: [] },
  sources: { boxes: { js: 'const size = (nums) => nums.map((num) => [num]).length;' } },
  statement: lock.spec.statement,
};

const problemWith = (label = {}, changes = {}) =>
  withScaling(nativeProblem({ id: 'size' }, folder), {
    kind: 'growing',
    n: 'the length',
    most: 4096,
    families: { rising: (n) => [indices(n)] },
    solutions: { boxes: { time: 'n', space: 'n', hint: 'Count.', ...label } },
    ...changes,
  });

const first = await verify({ problem: problemWith(), pool }, { sources: 'same' });

const updated = async (problem) =>
  (await verify({ problem, pool }, { sources: 'same', stored: first.lock, depth: 'changes' }))
    .checks;

test('a true label is proved, and is printed with the solution', () => {
  expect(first.checks).toContainEqual({ name: 'label boxes', ok: true, detail: 'time n, heap n' });
  expect(problemWith({ time: ['n', 'items'] }).spec.solutions[0].labels).toEqual({
    js: { time: 'O(items)', space: 'O(n)' },
  });
});

test.each([
  [{ time: 'n log n' }, {}, /labelled n log n, but on "rising" it is n\./],
  [{ in: { js: { time: 'log n' } } }, {}, /labelled log n/],
  [{ space: '1' }, {}, /space is labelled 1, but its heap grows like n\./],
  [{ hint: undefined }, {}, /needs a hint/],
  [{}, { solutions: {} }, /a label for each of boxes/],
  [{}, { most: 20 }, /too few/],
  [{}, { most: 8192 }, /"rising" at n = 8192: /],
])('%o with %o is refused', async (label, changes, complaint) => {
  const failed = (await updated(problemWith(label, changes))).filter(({ ok }) => !ok);
  expect(failed).toMatchObject([{ detail: expect.stringMatching(complaint) }]);
});

test('a changed family stales the lock, and only the labels are proved again', async () => {
  const falling = problemWith({}, { families: { rising: (n) => [indices(n).reverse()] } });
  expect(await updated(falling)).toMatchObject([
    { name: 'statement', ok: true },
    { name: 'labels', ok: true },
    { name: 'label boxes', ok: true },
    { name: 'lock', ok: false, detail: expect.stringMatching(/^A label of time or space/) },
  ]);
});

test('new words stale nothing', () => {
  const reworded = problemWith({ hint: 'Look.', time: ['n', 'items'] }, { n: 'the size' });
  expect(digestOfLabels(reworded)).toBe(first.lock.labels);
});
