import { describe, expect, test } from 'vitest';
import { tellStated } from '../../src/app/complexity/words.ts';
import { regrade } from '../../src/progress/regrade.ts';
import { asksComplexity } from '../../src/progress/session.ts';
import { standingOf } from '../../src/progress/standing.ts';
import { COLLECTIONS } from '../../src/storage/collections.ts';

const GROWTHS = {
  slower: { optimal: false, isSlower: true },
  optimal: { optimal: true, isSlower: false },
  'as the editorial': { optimal: false, isSlower: false },
  undecided: { optimal: null, isSlower: false },
  unmeasured: undefined,
};

const solvesOn = (day, kinds) =>
  kinds.map((kind, at) => ({
    verdict: 'accepted',
    language: 'js',
    samplesOnly: false,
    at: Date.parse(`${day}T12:00`) + at,
    growth: GROWTHS[kind],
  }));

test.each([
  [['slower'], true],
  [['undecided'], false],
  [['as the editorial'], false],
  [['slower', 'optimal'], false],
  [['slower', 'undecided'], false],
  [['slower', 'unmeasured'], false],
  [['optimal', 'slower'], false],
  [['as the editorial', 'slower'], false],
  [['undecided', 'slower'], true],
])('solves that are %j leave a problem slower: %s', (kinds, isSlower) => {
  const { status, slower } = standingOf({}, solvesOn('2026-05-01', kinds).reverse(), []);
  expect([status, !!slower]).toEqual(['solved', isSlower]);
});

describe('a measurement that comes after the grade', () => {
  const day = '2026-05-01';
  const evidence = { solved: true, failures: 0, hintsSeen: 0, editorialSeen: false, activeMs: 0 };
  const review = { day, grade: 'easy', isSuggested: true, evidence, updatedAt: 100 };
  const after = (before, ...kinds) => regrade(before, solvesOn(day, kinds), 'medium');

  test('makes it Hard, until an optimal solve on that day', () => {
    const hard = after(review, 'slower');
    expect(hard).toMatchObject({ grade: 'hard', evidence: { isSlower: true } });
    expect(after(hard, 'slower', 'optimal').grade).toBe('easy');
  });

  test('goes by the solves of its own day', () => {
    const solves = [...solvesOn('2026-04-01', ['optimal']), ...solvesOn(day, ['slower'])];
    expect(regrade(review, solves, 'medium').grade).toBe('hard');
    expect(regrade(review, solvesOn('2026-05-02', ['slower']), 'medium')).toBe(review);
  });

  test('leaves a review that was given up', () => {
    const givenUp = { ...review, grade: 'again', evidence: { ...evidence, solved: false } };
    expect(after(givenUp, 'slower')).toBe(givenUp);
  });

  test.each([
    ['picked as it was suggested', { isSuggested: false }],
    ['stored by an earlier version', { isSuggested: undefined }],
    ['changed by an earlier version', { grade: 'good' }],
  ])('keeps a grade that was %s', (_, changes) => {
    const picked = { ...review, ...changes };
    expect(after(picked, 'slower')).toMatchObject({
      grade: picked.grade,
      evidence: { isSlower: true },
    });
  });

  test('wins over the old suggestion in a merge, and loses to a pick on another device', () => {
    const { merge } = COLLECTIONS.reviews;
    const picked = { ...review, grade: 'good', isSuggested: false, updatedAt: 900 };
    expect(merge(review, after(review, 'slower')).grade).toBe('hard');
    expect(merge(picked, after(review, 'slower')).grade).toBe('good');
  });
});

test.each([
  ['solved', {}, true],
  ['skipped', { stated: {} }, false],
  ['not solved', { ended: { solved: false }, solvedBy: undefined }, false],
  ['solved in an earlier version', { solvedBy: undefined }, false],
  ['a review', { kind: 'review' }, false],
])('whether a session that is %s asks for the complexity', (_, changes, asks) => {
  const session = { kind: 'interview', ended: { solved: true }, solvedBy: 's', ...changes };
  expect(asksComplexity(session)).toBe(asks);
});

test.each([
  ['n', ['n', 'n'], 'is what was measured'],
  ['n', ['n', 'n log n'], 'leave possible'],
  ['n log n', ['n²', 'n²'], 'faster than you said'],
  ['n²', ['n', 'n log n'], 'more slowly than you said'],
])('an answer of %s beside %j', (stated, range, words) => {
  expect(tellStated(stated, range)).toContain(words);
});
