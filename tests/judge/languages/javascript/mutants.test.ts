import { expect, test } from 'vitest';
import { mutants } from '../../../../judge/languages/javascript/mutants.ts';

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
