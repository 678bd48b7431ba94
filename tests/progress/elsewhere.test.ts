import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listings } from '../../problems/listings.ts';
import { daysBetween } from '../../src/progress/days.ts';
import { importsIn, markElsewhere, spread } from '../../src/progress/elsewhere.ts';
import { dueDay, dueDays } from '../../src/progress/schedule.ts';
import { isDue, isToDo, standingsOf, suggestedOrder } from '../../src/progress/standing.ts';
import { weakTracks } from '../../src/progress/weak-tracks.ts';

const TODAY = '2026-05-10';
const IDS = listings.map(({ id }) => id);
const [ID] = IDS;

const standings = (marks, submissions = [], reviews = []) =>
  standingsOf(listings, submissions, reviews, dueDays(submissions, reviews, marks), marks);
const accepted = { problemId: ID, verdict: 'accepted', at: 1, language: 'js', total: 9 };

test('reviews lie evenly over three weeks or more, three a day at most, however they are imported', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 1, maxLength: 3 }),
      (counts) => {
        const days = counts.reduce(
          (taken, count) => [...taken, ...spread(count, taken, TODAY)],
          [],
        );
        const total = counts.reduce((a, b) => a + b);
        const loads = Array(Math.max(21, Math.ceil(total / 3))).fill(0);
        for (const day of days) loads[daysBetween(TODAY, day) - 1]++;
        expect(loads.reduce((a, b) => a + b)).toBe(total);
        expect(Math.max(...loads)).toBeLessThanOrEqual(3);
        if (total <= 63) expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
      },
    ),
    { seed: 20, numRuns: 40 },
  );
  expect(spread(3, [], TODAY).map((day) => daysBetween(TODAY, day))).toEqual([4, 11, 18]);
});

test('a second import leaves the first one’s days, and what is solved here, alone', () => {
  const first = markElsewhere(IDS.slice(0, 20), standings([], [accepted]), TODAY, 1);
  const second = markElsewhere(IDS.slice(0, 22), standings(first, [accepted]), TODAY, 2);
  expect(second.map(({ problemId }) => problemId).sort()).toEqual(IDS.slice(20, 22).sort());
  expect(new Set([...first, ...second].map(({ due }) => due)).size).toBe(21);
  expect(importsIn([...first, ...second]).map(({ marks }) => marks.length)).toEqual([2, 19]);
});

test('one solved elsewhere is done, falls due, and then follows its reviews', () => {
  const marks = [{ set: 'elsewhere', problemId: ID, due: '2026-05-12' }];
  const [marked] = standings(marks);
  expect([
    marked.status,
    isToDo(marked),
    isDue(marked, TODAY),
    isDue(marked, '2026-05-12'),
  ]).toEqual(['elsewhere', false, false, true]);
  const reviews = [{ problemId: ID, day: '2026-05-20', grade: 'again' }];
  expect(standings(marks, [], reviews)[0]).toMatchObject({
    status: 'elsewhere',
    due: dueDay(reviews),
  });
  // Passing its review is not one of the day's new problems.
  expect(standings(marks, [accepted], reviews)[0]).toMatchObject({
    status: 'solved',
    solvedAt: undefined,
  });
});

test('a skipped problem is never to do, due or weak, and stays in the list', () => {
  const marks = IDS.slice(0, 3).map((problemId) => ({ set: 'skipped', problemId }));
  const failed = IDS.slice(1, 3).map((problemId) => ({
    ...accepted,
    problemId,
    verdict: 'wrong-answer',
  }));
  const all = standings(marks, [accepted, ...failed]);
  expect(all.slice(0, 3).map((one) => [one.status, isToDo(one), isDue(one, TODAY)])).toEqual([
    ['solved', false, false],
    ['skipped', false, false],
    ['skipped', false, false],
  ]);
  expect(weakTracks(all)).toEqual([]);
  expect(suggestedOrder(all, TODAY)).toHaveLength(all.length);
});
