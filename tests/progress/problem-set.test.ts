import { expect, test } from 'vitest';
import { createRandom } from '../../judge/base/random.ts';
import { indices } from '../../judge/base/sequences.ts';
import { readCompanion } from '../../judge/own/import/companion.ts';
import { drawProblems, sentContests } from '../../src/progress/problem-set.ts';

const POOL = ['graphs', 'trees', 'strings'].flatMap((track) =>
  ['easy', 'medium', 'hard'].map((difficulty) => ({ track, difficulty, status: 'new' })),
);
const draws = (pool, count) =>
  indices(20).map((seed) => drawProblems(pool, count, createRandom(`${seed}`)));

test('a draw is spread over difficulties and tracks, from easy to hard, and varies', () => {
  const all = draws(POOL, 3);
  for (const drawn of all) {
    expect(drawn.map(({ difficulty }) => difficulty)).toEqual(['easy', 'medium', 'hard']);
    expect(new Set(drawn.map(({ track }) => track)).size).toBe(3);
  }
  expect(new Set(all.map(([first]) => first.track)).size).toBe(3);
});

test('a solved problem is drawn only when no unsolved one is left', () => {
  const pool = POOL.map((one) => (one.difficulty === 'hard' ? one : { ...one, status: 'solved' }));
  for (const drawn of draws(pool, 4)) {
    expect(drawn.filter(({ status }) => status === 'new')).toHaveLength(3);
    expect(new Set(drawn).size).toBe(4);
  }
});

const sent = (group, ...names) =>
  names.map((name) => ({
    ...readCompanion({ name, group, url: 'https://judge.example/', tests: [] }),
    id: name,
  }));

test('problems that Companion sent are grouped by contest, the newest first and each in order', () => {
  const problems = [
    ...sent('Judge - Round 1', 'A. One', 'C1. Three', 'C2. Four'),
    ...sent('Judge - Round 2', 'A. Alone'),
    ...sent('Regional', 'Zebras', 'Ants'),
    ...sent('Judge - Round 1', 'B. Edited since'),
    ...['Written', 'By hand'].map((title) => ({ id: title, title, tags: ['greedy'] })),
  ];
  expect(sentContests(problems).map(({ title, ids }) => [title, ids])).toEqual([
    ['Regional', ['Zebras', 'Ants']],
    ['Round 1', ['A. One', 'B. Edited since', 'C1. Three', 'C2. Four']],
  ]);
});
