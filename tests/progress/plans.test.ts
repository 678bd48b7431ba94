import { expect, test } from 'vitest';
import { listings, tracks } from '../../problems/listings.ts';
import { nextAfter, nextStep, stagesOf } from '../../src/progress/plans.ts';
import { suppliedPlans } from '../../src/progress/supplied-plans.ts';
import { weakTracks } from '../../src/progress/weak-tracks.ts';

const TODAY = '2026-05-10';
const at = (day) => new Date(`${day}T12:00`).getTime();

const fresh = (id) => ({ id, status: 'new' });
const solved = (id, due, more) => ({
  id,
  status: 'solved',
  solvedAt: at('2026-04-01'),
  due,
  ...more,
});
const reviewedToday = (id) => solved(id, '2026-06-01', { review: { day: TODAY } });

test('the Blind 75 has 75, and with the two courses covers the catalogue', () => {
  const [blind, search, contest] = suppliedPlans(tracks, listings).map(({ stages }) =>
    stages.flatMap(({ ids }) => ids),
  );
  expect([blind.length, search.length, contest.length]).toEqual([75, 40, 48]);
  expect(blind.filter((id) => search.includes(id))).toEqual([
    'level-order',
    'number-of-islands',
    'course-schedule',
  ]);
  const planned = listings.filter(({ outsidePlan, track }) => !outsidePlan && tracks[track].plan);
  expect(new Set([...blind, ...search, ...contest]).size).toBe(planned.length);
});

test('a problem outside its track’s plan changes no plan, and can be put in a list', () => {
  const twoSum = listings.find(({ id }) => id === 'two-sum');
  const more = [...listings, { ...twoSum, id: 'extra', outsidePlan: true }];
  const plans = suppliedPlans(tracks, more);
  expect(plans).toEqual(suppliedPlans(tracks, listings));
  expect(stagesOf(['extra'], more, plans)).toEqual([{ track: 'arrays', ids: ['extra'] }]);
});

test('every track of a plan runs from easy to hard', () => {
  const levelOf = (id) =>
    ['easy', 'medium', 'hard'].indexOf(listings.find((one) => one.id === id).difficulty);
  for (const { track, ids } of suppliedPlans(tracks, listings).flatMap(({ stages }) => stages))
    expect(ids.map(levelOf), track).toEqual(ids.map(levelOf).sort());
});

test('a list is put in the order of the tracks, without what no longer exists', () => {
  expect(stagesOf(['reverse-list', 'own-gone', 'two-sum'], listings)).toEqual([
    { track: 'arrays', ids: ['two-sum'] },
    { track: 'linked-lists', ids: ['reverse-list'] },
  ]);
});

test('a list follows the order of the plans', () => {
  const stages = stagesOf(
    ['number-of-islands', 'two-sum'],
    listings,
    suppliedPlans(tracks, listings),
  );
  expect(stages.map(({ track }) => track)).toEqual(['arrays', 'graphs']);
});

test('the problem after a success is one that is not solved yet', () => {
  const plan = [fresh('a'), solved('b'), solved('c'), fresh('d'), solved('e')];
  expect(['b', 'e'].map((id) => nextAfter(id, plan).id)).toEqual(['d', 'a']);
});

test('the next step is the oldest review, but new work after every two', () => {
  const plan = [fresh('a'), solved('b', TODAY), solved('c', '2026-05-01'), fresh('d')];
  const next = (...more) => nextStep([...plan, ...more], TODAY).id;
  const two = [reviewedToday('e'), reviewedToday('f')];
  expect(next(two[0])).toBe('c');
  expect(next(...two)).toBe('a');
  expect(next(...two, { id: 'begun', status: 'attempted' })).toBe('begun');
  expect(next(...two, { ...reviewedToday('g'), solvedAt: at(TODAY) })).toBe('c');
  expect(nextStep(two, TODAY)).toBeUndefined();
});

test('a track is weak when two problems, and a third of those tried, went badly', () => {
  const graded = (track, grade) => ({ track, status: 'solved', review: { grade } });
  const standings = [
    ...['good', 'good', 'easy', 'hard'].map((grade) => graded('arrays', grade)),
    ...['good', 'good', 'good', 'hard', 'again'].map((grade) => graded('trees', grade)),
    graded('heaps', 'again'),
    graded('graphs', 'hard'),
    { track: 'graphs', status: 'attempted' },
    { track: 'bits', status: 'new' },
  ];
  expect(
    weakTracks(standings).map(({ track, tried, shaky }) => [track, shaky.length, tried]),
  ).toEqual([
    ['graphs', 2, 2],
    ['trees', 2, 5],
  ]);
});
