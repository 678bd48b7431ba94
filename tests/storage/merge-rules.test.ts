import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../judge/base/sequences.ts';
import { COLLECTIONS, NAMES } from '../../src/storage/collections.ts';
import { mergeSettings, mergeStudies } from '../../src/storage/merge-rules.ts';
import { changed, DEFAULT_SETTINGS } from '../../src/storage/settings.ts';

const few = fc.nat(3);
const word = fc.constantFrom('a', 'b', 'c');
const some = (required, optional = {}) =>
  fc.record(
    { ...required, ...optional, fromLater: word },
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  );
const effort = { hintsSeen: few, editorialSeen: fc.boolean(), activeMs: few };
const setting = fc.constantFrom(
  { theme: 'dark' },
  { theme: 'system' },
  { vim: true },
  { language: 'py' },
);

/** Records with one key. A problem's version has only one form. */
const RECORDS = {
  versions: some({ cause: word }),
  setAside: some({ writer: word }, { isDismissed: fc.constant(true) }),
  texts: some({ updatedAt: few, writer: word, text: word }),
  submissions: some({}, { isExplained: fc.constant(true), mistake: word }),
  studies: some(effort, { spent: fc.dictionary(word, few, { noNullPrototype: true }) }).map(
    (one) => ({
      ...one,
      activeMs: one.activeMs + sum(Object.values(one.spent ?? {})),
    }),
  ),
  reviews: some({ updatedAt: few, grade: word }),
  sittings: some(effort, {
    stoppedAt: few,
    closed: fc.constant(true),
    stated: some({}, { time: word, space: word }),
    furthest: some({ passed: few, total: few }),
    ended: some({ at: few, solved: fc.boolean() }, { isAbandoned: fc.constant(true) }),
  }),
  contests: some(
    {
      submits: fc.array(some({ sentAt: few, problemId: word, submissionId: word })),
      visits: fc.array(some({ at: few }, { problemId: word })),
    },
    { stoppedAt: few, closed: fc.constant(true) },
  ),
  marks: some({ updatedAt: few, isIn: fc.boolean() }),
  settings: fc.array(fc.tuple(setting, few)).map((choices) => ({
    ...Object.assign({ ...DEFAULT_SETTINGS }, ...choices.map(([choice]) => choice)),
    changedAt: Object.fromEntries(choices.map(([choice, at]) => [Object.keys(choice)[0], at + 1])),
  })),
  problems: fc.constant({ id: 'own-a' }),
  unknown: some({}),
};

test.each(NAMES)('%s merge alike in any order, and again', (name) => {
  const { merge } = COLLECTIONS[name];
  const laws = fc.property(RECORDS[name], RECORDS[name], RECORDS[name], (a, b, c) => {
    expect(merge(a, b)).toEqual(merge(b, a));
    expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
    expect(merge(merge(a, b), b)).toEqual(merge(a, b));
  });
  fc.assert(laws, { seed: 1, numRuns: 300 });
});

test('an interview’s answer outweighs a skip in another tab', () => {
  const answered = { stated: { time: 'n' } };
  expect(COLLECTIONS.sittings.merge({ stated: {} }, answered)).toEqual(answered);
});

test('choosing a language later does not block a theme, even in settings with one date for all', () => {
  const dark = { ...DEFAULT_SETTINGS, theme: 'dark', updatedAt: 5 };
  for (const python of [
    changed(DEFAULT_SETTINGS, { language: 'py' }),
    { ...DEFAULT_SETTINGS, language: 'py', updatedAt: 9 },
  ])
    expect(mergeSettings(dark, python)).toMatchObject({ theme: 'dark', language: 'py' });
  expect(mergeSettings(dark, changed(dark, { theme: 'system' })).theme).toBe('system');
});

test('time adds up across devices, and what both began with counts once', () => {
  const begun = { problemId: 'p', hintsSeen: 0, editorialSeen: false };
  const [here, there] = [
    { ...begun, activeMs: 130, spent: { a: 30 } },
    { ...begun, activeMs: 150, spent: { b: 50 } },
  ];
  expect(mergeStudies(here, there).activeMs).toBe(180);
});
