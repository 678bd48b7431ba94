import { expect, test } from 'vitest';
import { dueDays } from '../../src/progress/schedule.ts';
import { standingsOf } from '../../src/progress/standing.ts';

const LISTING = { id: 'own-a', suiteHash: 'h', sampleCount: 2 };
const SAMPLES = { verdict: 'accepted', total: 2, samplesOnly: true };
const SOLVE = { verdict: 'accepted', total: 900, samplesOnly: false };
const STRESS = { verdict: 'wrong-answer', total: 7, byStress: true };

test.each([
  ['passing the samples', [SAMPLES], 'samples', false],
  [
    'the same, from a release that did not say so',
    [{ verdict: 'accepted', total: 2 }],
    'samples',
    false,
  ],
  ['passing hidden cases', [SAMPLES, SOLVE], 'solved', false],
  ['a failure that Stress found', [SAMPLES, STRESS], 'attempted', true],
  ['the same after a solve', [SOLVE, STRESS], 'solved', true],
  ['passing again after one', [SAMPLES, STRESS, SAMPLES], 'samples', false],
])('%s', (_, history, status, isRefuted) => {
  const submissions = history.map((one, at) => ({
    ...one,
    at,
    problemId: 'own-a',
    language: 'js',
  }));
  const [standing] = standingsOf([LISTING], submissions, [], dueDays(submissions, []));
  expect([standing.status, !!standing.refutedBy, !!standing.due]).toEqual([
    status,
    isRefuted,
    status === 'solved',
  ]);
});
