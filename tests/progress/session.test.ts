import { expect, test } from 'vitest';
import { counts, ending, showOutcome, tally } from '../../src/progress/session.ts';

const interview = { kind: 'interview', startedAt: 100, deadline: 900, failures: 0, activeMs: 0 };

test.each([
  ['in time', interview, 900, true],
  ['after the deadline', interview, 901, false],
  ['before the user asked to stop', { ...interview, stoppedAt: 500 }, 499, true],
  ['after the user asked to stop', { ...interview, stoppedAt: 500 }, 501, false],
  ['once it has ended', { ...interview, ended: { at: 500, solved: true } }, 600, false],
])('a submit that is sent %s', (_, session, sentAt, expected) => {
  expect(counts(session, { sentAt, accepted: false })).toBe(expected);
});

test('the wait for a last verdict is not counted as time taken', () => {
  expect(ending({ ...interview, stoppedAt: 500 }, true, 700)).toEqual({
    ended: { at: 500, solved: true },
    activeMs: 400,
  });
});

test.each([
  ['at work, as it runs out', true, 1900, undefined],
  ['with nothing written', false, 1900, true],
  ['away, and back days later', true, 3 * 86_400_000, true],
])('an interview whose time ends %s', (_, hasWork, now, isAbandoned) => {
  expect(ending(interview, false, now, hasWork).ended).toEqual({
    at: 900,
    solved: false,
    isAbandoned,
  });
});

test('the tally counts failures and keeps the furthest submit', () => {
  const failed = (passed) => ({ sentAt: 0, accepted: false, submission: { passed, total: 9 } });
  expect(tally(tally(interview, failed(5)), failed(2))).toEqual({
    failures: 2,
    furthest: { passed: 5, total: 9 },
  });
});

test.each([
  [{ at: 500, solved: true }, 'Solved'],
  [{ at: 500, solved: false }, 'Not solved'],
  [{ at: 900, solved: false }, 'Time ran out'],
  [undefined, 'Time ran out'],
])('an interview that ended as %j is listed as %s', (ended, words) => {
  expect(showOutcome({ ...interview, ended })).toBe(words);
});
