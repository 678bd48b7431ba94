import { expect, test } from 'vitest';
import { viewCase } from '../../src/app/results/case-view.ts';
import { excerptOf } from '../../src/app/results/excerpt.ts';

const lines = (count) => Array.from({ length: count }, (_, i) => `${i + 1}\n`).join('');

test('a short text is shown whole, and a long one by its head and tail', () => {
  expect(excerptOf(lines(41))).toEqual({ parts: [lines(41).trimEnd()] });
  expect(excerptOf(lines(42)).parts[0]).toMatch(/^1\n[^]*\n30\n…\n33\n[^]*\n42$/);
  expect(excerptOf(lines(50_000))).toEqual({
    parts: ['1\n2\n3\n4\n5\n…\n49999\n50000'],
    fullLength: lines(50_000).length,
  });
  const [wide] = excerptOf(`${lines(50_000).replaceAll('\n', ' ')}\nnext`).parts;
  expect(wide).toMatch(/^1 2 3 .{100,200} … .* 50000 \nnext$/);
});

test('a large result is cut down to its first difference', () => {
  const expected = lines(50_000);
  const result = {
    verdict: 'wrong-answer',
    args: JSON.stringify([expected]),
    expected: JSON.stringify(expected),
    actual: JSON.stringify(expected.replace('\n40000', '\n7').replaceAll('\n', ' ')),
  };
  const view = viewCase({ calling: { kind: 'stdio' } }, result, 'js');
  expect([view.expected.parts[1], view.actual.parts[1]]).toEqual(['40000', '7']);
  expect(JSON.stringify(view).length).toBeLessThan(5000);
});
