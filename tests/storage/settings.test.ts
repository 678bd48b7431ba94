import { expect, test } from 'vitest';
import { mergeSettings } from '../../src/storage/merge-rules.ts';
import { changed, DEFAULT_SETTINGS } from '../../src/storage/settings.ts';

test('settings that a release saved without a goal do not take the goal away', () => {
  const ours = changed(DEFAULT_SETTINGS, { goal: 'search', isWelcomed: true });
  const { language, fontSize, tabSize, completion, vim } = DEFAULT_SETTINGS;
  const theirs = {
    theme: 'dark',
    language,
    fontSize,
    tabSize,
    completion,
    vim,
    updatedAt: ours.updatedAt + 1,
  };
  expect(mergeSettings(ours, theirs)).toMatchObject({
    theme: 'dark',
    goal: 'search',
    isWelcomed: true,
  });
});
