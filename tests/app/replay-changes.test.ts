import { expect, test } from 'vitest';
import { changeOf, earlierItem } from '../../src/app/replay/changes.ts';

test('a value that was compared only in part is not passed off as unchanged', () => {
  const value = { text: '[0, …]', digest: 1 };
  expect(changeOf(value, value)).toBeUndefined();
  expect(changeOf({ ...value, partial: true }, value)).toBe('unknown');
  expect(changeOf({ ...value, partial: true, digest: 2 }, value)).toBe('changed');
});

test('an entry is compared with the one of its own key', () => {
  const before = {
    size: 2,
    items: [
      ['"a"', { text: '1' }],
      ['"b"', { text: '2' }],
    ],
  };
  expect(earlierItem(before, '"b"', 0)).toEqual({ text: '2' });
  expect(earlierItem(before, '"c"', 1)).toBeNull();
  expect(earlierItem({ ...before, size: 50 }, '"c"', 1)).toBeUndefined();
});
