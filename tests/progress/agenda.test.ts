import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agendaOf } from '../../src/progress/agenda.ts';
import { dayAfter } from '../../src/progress/days.ts';
import { followedPlan, planAround } from '../../src/progress/goal.ts';
import { paceOf, showPace } from '../../src/progress/pace.ts';

const TODAY = '2026-05-10';
const NOON = new Date(`${TODAY}T12:00`).getTime();

const fresh = (id) => ({ id, status: 'new', lastAt: 0 });
const solved = (id, more) => ({ id, status: 'solved', lastAt: 1, solvedAt: 1, ...more });
const ids = (rows) => rows.map(({ id }) => id).join('');
const many = (length, make) => Array.from({ length }, (_, at) => make(at));

test('a pace is never more than is left, and is enough to finish in time', () => {
  const number = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(number(1, 80), number(0, 9), number(1, 120), (left, done, days) => {
      const plan = [...many(left, fresh), ...many(done, (id) => solved(id, { solvedAt: NOON }))];
      const pace = paceOf(plan, dayAfter(TODAY, days - 1), TODAY);
      const [, count, each] = /^(\d+) a (day|week): /.exec(showPace(pace));
      const span = each === 'week' ? 7 : 1;
      expect(+count).toBeLessThanOrEqual(left);
      expect(pace.leftToday).toBeLessThanOrEqual(left);
      expect(span).toBeLessThanOrEqual(days);
      expect(count * days).toBeGreaterThanOrEqual(left * span);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [3, '2026-05-13', '1 a day: 3 left in 4 days. 0 solved today.'],
  [3, '2026-05-23', '2 a week: 3 left in 14 days. 0 solved today.'],
  [3, '2026-05-09', 'That date has passed, with 3 problems left.'],
  [0, '2026-05-13', 'Nothing is left to solve.'],
])('%i problems by %s', (left, target, said) => {
  expect(showPace(paceOf(many(left, fresh), target, TODAY))).toBe(said);
});

test('the day’s share holds still as it is done, and then one more is offered', () => {
  const after = (count) => {
    const plan = [...'abcdefg'].map((id, at) =>
      at < count ? solved(id, { solvedAt: NOON }) : fresh(id),
    );
    const { done, share, extra, pace } = agendaOf(plan, plan, '2026-05-12', new Map(), TODAY);
    return [ids(done), ids(share), extra?.id, pace.count];
  };
  expect([0, 1, 3].map(after)).toEqual([
    ['', 'abc', undefined, 3],
    ['a', 'bc', undefined, 3],
    ['abc', '', 'd', 3],
  ]);
});

test('a day has what is due and begun in any plan, and nothing twice', () => {
  const tried = (id, lastAt) => ({ id, status: 'attempted', lastAt });
  const planned = [
    { id: 's', status: 'skipped', lastAt: 9 },
    tried('a', 9),
    ...[...'bcd'].map(fresh),
  ];
  const others = [
    tried('e', 3),
    fresh('f'),
    ...['2026-05-10', '2026-05-11', '2026-05-01'].map((due, at) => solved('xyz'[at], { due })),
  ];
  const drafts = new Map([
    ['f', 5],
    ['y', 7],
  ]);
  const { due, begun, share } = agendaOf(
    [...planned, ...others],
    planned,
    undefined,
    drafts,
    TODAY,
  );
  expect([due, begun, share].map(ids)).toEqual(['zx', 'fe', 'abc']);
});

const plan = (id, members, more) => ({ id, stages: [{ ids: [...members] }], ...more });
const PLANS = [
  plan('first', 'abc', { summary: '…' }),
  plan('second', 'de', { summary: '…' }),
  plan('list', 'bd'),
];
const having = (done) =>
  [...'abcde'].map((id) =>
    done.includes(id) ? solved(id, { lastAt: done.indexOf(id) + 1 }) : fresh(id),
  );

test('the goal is followed, or else an unfinished plan with a date, or else the last worked in', () => {
  const dated = PLANS.with(1, { ...PLANS[1], target: TODAY });
  expect(followedPlan(dated, having('a'), 'list').id).toBe('list');
  expect(followedPlan(dated, having('a'), 'deleted').id).toBe('second');
  expect(followedPlan(dated, having('dea')).id).toBe('first');
  expect(followedPlan(PLANS, having('ae')).id).toBe('second');
  expect(followedPlan(PLANS, having('b')).id).toBe('list');
  expect(followedPlan(PLANS.slice(0, 2), having('')).id).toBe('first');
});

test('a problem is stepped through in the plan that was chosen, or else in the user’s own list', () => {
  const around = (id, done, ...chosen) => planAround(id, PLANS, having(done), chosen)?.id;
  expect(around('b', '', 'first', 'list')).toBe('first');
  expect(around('b', '', 'second', 'list')).toBe('list');
  expect(around('b', 'db')).toBe('list');
  expect(around('z', '', 'list')).toBeUndefined();
});

test('a problem to upsolve stands there, unless it is due or among the day’s share', () => {
  const begun = { ...fresh('a'), status: 'attempted', lastAt: 5 };
  const standings = [begun, fresh('b'), solved('c', { due: TODAY }), solved('d')];
  const agenda = agendaOf(standings, [standings[1]], undefined, new Map(), TODAY, [...'dcba']);
  expect([agenda.upsolve, agenda.begun, agenda.share, agenda.due].map(ids)).toEqual([
    'da',
    '',
    'b',
    'c',
  ]);
});
