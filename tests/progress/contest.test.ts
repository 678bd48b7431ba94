import { describe, expect, test } from 'vitest';
import { scoreOf } from '../../src/progress/contest.ts';
import { debriefOf, lengthOf, remarksOn } from '../../src/progress/debrief.ts';
import { NOT_UPSOLVING, upsolvingQueue } from '../../src/progress/upsolving.ts';
import { contestWith, minute, submit, visit } from '../support/contests.ts';

const wrong = (problemId, minutes) => submit(problemId, minutes, 'wrong-answer');

describe('the score', () => {
  test.each([
    ['a solve costs its minute, rounded down', [submit('a', 12.99)], 1, 12],
    [
      'each rejection before it costs 20',
      [wrong('a', 1), submit('a', 2, 'time-limit'), submit('a', 30)],
      1,
      70,
    ],
    ['code that does not compile is free', [submit('a', 1, 'compile-error'), submit('a', 5)], 1, 5],
    ['an unsolved problem is free', [wrong('b', 1), wrong('b', 2), submit('a', 5)], 1, 5],
    ['nothing counts after a solve', [submit('a', 5), wrong('a', 6), submit('a', 7)], 1, 5],
    ['verdicts may come in any order', [submit('a', 9), wrong('a', 8)], 1, 29],
    ['the last moment counts, and no later one', [submit('a', 100), submit('b', 100.01)], 1, 100],
    ['problems add up', [submit('c', 10), wrong('a', 20), submit('a', 40)], 2, 70],
  ])('%s', (_, submits, solved, penalty) => {
    expect(scoreOf(contestWith({ submits }))).toMatchObject({ solved, penalty });
  });

  test('ending early cuts off what another device sent later', () => {
    const contest = contestWith({
      stoppedAt: minute(10),
      submits: [submit('a', 9), submit('b', 11)],
    });
    expect(scoreOf(contest).problems.map(({ letter, penalty }) => letter + penalty)).toEqual([
      'A9',
      'B0',
      'C0',
    ]);
  });
});

describe('the debrief', () => {
  const contest = contestWith({
    visits: [
      visit('a', 0),
      visit('b', 15),
      visit('a', 30),
      visit(undefined, 45),
      visit('b', 55),
      visit('a', 120),
    ],
    submits: [wrong('a', 10), wrong('a', 35), submit('a', 40), wrong('b', 90)],
  });

  test('gives each problem the time that it was open, and the part after it failed', () => {
    const { problems, awayMs, lengthMs } = debriefOf(contest);
    const minutes = problems.map(({ open, fixing }) =>
      [open, fixing].map((spans) => lengthOf(spans) / 60_000),
    );
    expect(minutes).toEqual([
      [30, 15],
      [60, 10],
      [0, 0],
    ]);
    expect([awayMs, lengthMs]).toEqual([10 * 60_000, 100 * 60_000]);
  });

  test('says what stands out', () => {
    expect(remarksOn(debriefOf(contest))).toEqual([
      '2 rejected submits made 40 of your 80 penalty minutes.',
      '60% of the time went to B, which you did not solve.',
      '25% of the time went to a problem after a submit of it had failed.',
      '10% of the time passed with no problem open.',
      'You never opened C.',
    ]);
  });

  test('of a contest that was ended at once has no shares', () => {
    expect(remarksOn(debriefOf(contestWith({ stoppedAt: minute(0) })))).toEqual([
      'You never opened A, B and C.',
    ]);
  });
});

describe('the upsolving queue', () => {
  const accepted = (problemId, minutes) => ({
    problemId,
    verdict: 'accepted',
    at: minute(minutes),
  });
  const dropped = [{ set: NOT_UPSOLVING, problemId: 'b', updatedAt: minute(150) }];
  const later = contestWith({
    id: 'later',
    startedAt: minute(200),
    deadline: minute(300),
    problems: [{ id: 'd' }, { id: 'b' }],
  });
  const queue = (contests, submissions, marks = [], now = minute(400)) =>
    upsolvingQueue(contests, submissions, marks, now).map(
      ({ problemId, contest }) => `${problemId} of ${contest.id}`,
    );

  test('keeps a problem until it is accepted, and an earlier solve does not count', () => {
    const submissions = [
      accepted('a', 20),
      accepted('a', -50),
      accepted('b', -5),
      { ...accepted('c', 120), verdict: 'wrong-answer' },
    ];
    expect(queue([contestWith()], submissions)).toEqual(['b of round', 'c of round']);
    expect(queue([contestWith()], [...submissions, accepted('b', 130)])).toEqual(['c of round']);
  });

  test('takes nothing from a contest that is running', () => {
    expect(queue([contestWith()], [], [], minute(99))).toEqual([]);
  });

  test('has a problem once, under the latest contest', () => {
    expect(queue([contestWith(), later], [])).toEqual([
      'd of later',
      'b of later',
      'a of round',
      'c of round',
    ]);
  });

  test('leaves out one that was taken out, until another contest leaves it unsolved', () => {
    expect(queue([contestWith()], [], dropped)).toEqual(['a of round', 'c of round']);
    expect(queue([contestWith(), later], [], dropped)).toContain('b of later');
  });
});
