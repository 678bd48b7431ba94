import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mutants } from '../../../judge/authoring/mutate.ts';
import { check, smaller } from '../../../judge/problem/shapes/dispatch.ts';
import {
  character,
  graph,
  grid,
  int,
  LETTERS,
  list,
  text,
  tree,
  tuple,
} from '../../../judge/problem/shapes/shape.ts';

const sides = { rows: [1, 9], columns: [1, 9] };

describe.each([
  ['int', int(-9, -2), -7, -2],
  ['text', text(LETTERS, [1, 9]), 'zebra', 'a'],
  ['list', list(int(0, 9), [1, 9], { distinct: true }), [4, 7, 1], [0]],
  ['tuple', tuple({ a: int(0, 9), b: int(1, 9) }), [5, 5], [0, 1]],
  ['grid', grid(int(0, 1), { ...sides, cells: [2, 81] }), [[1], [1], [0]], [[0], [0]]],
  [
    'square',
    grid(int(0, 1), { ...sides, square: true }),
    [
      [1, 0],
      [0, 1],
    ],
    [[0]],
  ],
  ['text rows', grid(character('.#'), { ...sides, textRows: true }), ['#.', '##'], ['.']],
  [
    'graph',
    graph([1, 9]),
    [
      [2, 1],
      [0, 2],
      [0, 1],
    ],
    [[]],
  ],
  ['tree', tree(int(-9, 9), [1, 9]), [3, null, -4, 5], [0]],
])('%s', (_, shape, value, simplest) => {
  test('any way of shrinking ends at the simplest value, and changes no input', () => {
    const property = fc.property(fc.infiniteStream(fc.nat()), (choices) => {
      for (let current = value; ;) {
        const before = JSON.stringify(current);
        const steps = [...smaller(shape, current)].filter(
          (step) => !check(shape, step, 'x') && JSON.stringify(step) !== before,
        );
        expect(JSON.stringify(current)).toBe(before);
        if (steps.length === 0) return void expect(current).toEqual(simplest);
        current = steps[choices.next().value % steps.length];
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('any JSON is either valid or gets a sentence that names it', () => {
    expect(check(shape, value, 'x')).toBeUndefined();
    const property = fc.property(fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue())), (any) => {
      expect(check(shape, any, 'x') ?? 'x.').toMatch(/^x.*\.$/s);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('mutants change one thing each', () => {
  const source = 'for (const d of [1, -1, 5]) if (a < d) continue;';
  expect(mutants(source).map((mutant) => mutant.source)).toEqual(
    expect.arrayContaining([
      source.replace('<', '<='),
      source.replace('5', '4'),
      source.replace('a < d', 'false'),
      source.replace('[1, -1, 5]', '[1,5]'),
    ]),
  );
});
