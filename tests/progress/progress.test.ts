import fc from 'fast-check';
import { createEmptyCard, fsrs } from 'ts-fsrs';
import { afterEach, expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../judge/languages/language.ts';
import { countByDay, streakOn } from '../../src/progress/activity.ts';
import { dayAfter, daysBetween } from '../../src/progress/days.ts';
import { dueDay, dueDays, GRADES, proposeGrade } from '../../src/progress/schedule.ts';
import { recurringMistakes, standingsOf, suggestedOrder } from '../../src/progress/standing.ts';

afterEach(() => vi.unstubAllEnvs());

test('streaks count local days, across a change of the clocks', () => {
  vi.stubEnv('TZ', 'America/New_York');
  const moments = ['2026-03-07T23:50-05:00', '2026-03-08T00:10-05:00', '2026-03-09T23:59-04:00'];
  const active = countByDay(moments.map((text) => ({ at: Date.parse(text) })));
  expect([...active.keys()]).toEqual(['2026-03-07', '2026-03-08', '2026-03-09']);
  expect(['09', '10', '11'].map((day) => streakOn(`2026-03-${day}`, active))).toEqual([3, 3, 0]);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'no review is due on the same day in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const day = '2026-05-01';
    const gaps = GRADES.map((grade) => daysBetween(day, dueDay([{ day, grade }])));
    expect(gaps[0]).toBe(1);
    expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => a - b));
  },
);

test('intervals grow while reviews go well, and shrink after a lapse', () => {
  const reviews = [{ day: '2026-01-01', grade: 'good' }];
  const gaps = ['good', 'good', 'again'].map((grade) => {
    reviews.push({ day: dueDay(reviews), grade });
    return daysBetween(reviews.at(-1).day, dueDay(reviews));
  });
  expect(gaps[1]).toBeGreaterThan(gaps[0]);
  expect(gaps[2]).toBeLessThan(gaps[0]);
});

test.each([
  [{}, 'easy'],
  [{ failures: 1 }, 'good'],
  [{ activeMs: 20 * 60_000 }, 'good'],
  [{ activeMs: 60 * 60_000 }, 'hard'],
  [{ failures: 3 }, 'hard'],
  [{ hintsSeen: 1 }, 'hard'],
  [{ editorialSeen: true }, 'again'],
  [{ solved: false }, 'again'],
])('%j proposes %s', (changes, grade) => {
  const clean = { solved: true, failures: 0, hintsSeen: 0, editorialSeen: false, activeMs: 0 };
  expect(proposeGrade({ ...clean, ...changes }, 'medium')).toBe(grade);
});

test('the suggested order, and Accepteds on earlier tests', () => {
  const listings = ['fresh', 'hard', 'easy', 'tried', 'due'].map((id) => ({
    id,
    suiteHash: 'now',
    difficulty: id === 'easy' ? id : 'hard',
  }));
  const submissions = [
    {
      problemId: 'fresh',
      language: 'js',
      verdict: 'accepted',
      suiteHash: 'now',
      at: Date.parse('2026-06-01T12:00'),
    },
    { problemId: 'due', verdict: 'accepted', suiteHash: 'old', at: Date.parse('2026-01-01T12:00') },
    { problemId: 'tried', verdict: 'wrong-answer', at: 1 },
  ];
  const ordered = suggestedOrder(
    standingsOf(listings, submissions, [], dueDays(submissions, [])),
    '2026-06-01',
  );
  expect(ordered.map(({ id }) => id)).toEqual(['due', 'tried', 'easy', 'hard', 'fresh']);
  expect(ordered.filter(({ stale }) => stale).map(({ id }) => id)).toEqual(['due']);
});

test('recurring mistakes', () => {
  const seen = ['a', 'b', 'a', undefined].map((mistake, i) => ({ mistake, problemId: `p${i}` }));
  expect(recurringMistakes(seen)).toEqual([
    { id: 'a', count: 2, problemIds: new Set(['p0', 'p2']) },
  ]);
});

test('gas is compared only within one version of the engine', () => {
  const listing = { id: 'p', suiteHash: 'h' };
  const accepted = { problemId: 'p', language: 'js', verdict: 'accepted', suiteHash: 'h', at: 1 };
  const [own, other] = [LANGUAGES.js.engine, LANGUAGES.js.engine + 1].map((engine) => ({
    ...accepted,
    engine,
  }));
  expect(standingsOf([listing], [own, other], [], new Map())).toMatchObject([
    { accepted: [own], stale: false },
  ]);
});

test('any history of reviews comes due when the scheduler of ts-fsrs says', () => {
  const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });
  const review = fc.tuple(fc.integer({ min: 1, max: 400 }), fc.constantFrom(...GRADES));
  fc.assert(
    fc.property(fc.array(review, { minLength: 1, maxLength: 12 }), (history) => {
      let day = '2026-01-01';
      let card = createEmptyCard(new Date(day));
      const reviews = history.map(([gap, grade]) => {
        day = dayAfter(day, gap);
        card = scheduler.next(card, new Date(day), GRADES.indexOf(grade) + 1).card;
        return { day, grade };
      });
      expect(daysBetween(day, dueDay(reviews))).toBe(card.scheduled_days);
    }),
    { numRuns: 200 },
  );
});
