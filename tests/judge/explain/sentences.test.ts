import { describe, expect, test } from 'vitest';
import { whenItFails } from '../../../judge/explain/bugs/when.ts';
import { readCurve } from '../../../judge/explain/curve.ts';
import { hintWithBasis } from '../../../judge/explain/diagnose.ts';
import { genericDiagnosis } from '../../../judge/explain/symptoms.ts';
import { showTally } from '../../../judge/explain/tally.ts';
import { showChange } from '../../../judge/judging/costs.ts';
import { grade } from '../../../judge/judging/grade.ts';

test.each([
  [
    19,
    0,
    3,
    'Of 22 smaller cases tried, 19 were right and 3 were cut off before giving an answer.',
  ],
  [
    2,
    1,
    1,
    'Of 4 smaller cases tried, 2 were right, 1 failed and 1 was cut off before giving an answer.',
  ],
  [1, 0, 0, 'Of 1 smaller case tried, 1 was right.'],
  [0, 0, 0, undefined],
])('%i right, %i wrong and %i cut off', (right, wrong, cutOff, sentence) => {
  const points = [
    ...Array(right + wrong).fill({ finished: true }),
    ...Array(cutOff + 1).fill({ finished: false }),
  ];
  expect(showTally({ right, tried: right + wrong + cutOff, points })).toBe(sentence);
});

describe('a curve', () => {
  const reference = { verdict: 'accepted', gas: 1e8, loadGas: 0, memory: 1e5 };
  const yours = { verdict: 'time-limit', gas: 2e10, loadGas: 0, memory: 1e5, work: 1e6 };
  const samples = (...ratios) =>
    ratios.map((ratio, i) => ({
      work: 10 ** i,
      reference: 10 ** (i + 2),
      gas: ratio * 10 ** (i + 2),
    }));

  test.each([
    ['with no samples', [], yours, reference, 'Too few smaller cases'],
    ['with a swollen heap', [], { ...yours, memory: 1e8 }, reference, 'does not mark the states'],
    ['with a jump', samples(1, 1, 1), yours, reference, 'about 100M gas'],
    ['with a flat ratio', samples(300, 300, 300), yours, reference, 'you used 300× the'],
    ['with an uneven ratio', samples(200, 900, 300), yours, reference, '200× to 900×'],
    ['that dips first', samples(900, 9, 2, 2, 20, 200), yours, reference, 'from 2× its gas'],
    [
      'that is quadratic',
      samples(1, 10, 100),
      yours,
      reference,
      '1 to 100 characters of input, your cost grows about as the size²',
    ],
    ['that is cubic', samples(1, 100, 10_000), yours, reference, 'size³, which is cubic'],
    ['between two powers', samples(10, 32, 100), yours, reference, 'size to the power 1.5'],
    [
      'that is exponential',
      [16, 20, 24, 28].map((n) => ({ work: n, reference: 2000 * n, gas: 500 * 1.62 ** n })),
      { ...yours, work: 37 },
      { ...reference, gas: 74_000 },
      'as exponential work does',
    ],
    [
      'that rises only at its end',
      Array.from({ length: 16 }, (_, at) => 2 ** at).map((n) => ({
        work: n,
        reference: 50 * n,
        gas: 50 * n + n ** 2 / 400,
      })),
      { ...yours, work: 4e6, gas: 3e9 },
      { ...reference, gas: 2e8 },
      'grows faster than the reference',
    ],
    ['after a costly top level', [], { ...yours, gas: 1e9, loadGas: 19e9 }, reference, 'used 19B'],
    ['beyond the reference solution', [], yours, yours, 'does not pass this case either'],
  ])('%s', (_, points, mine, theirs, words) => {
    const { text } = readCurve(points, mine, theirs, 'characters');
    expect(text).toContain(words);
    expect(text).not.toMatch(/never|throughout|do not finish/);
  });
});

const NOTHING = { notJson: 'undefined' };

test.each([
  [[3, 4, 5, 0, -1], 'one too high on 3 of 5 checked cases, and right on the rest'],
  [[3, 4, 5, 1, 0], 'one too high on all 5 checked cases'],
  [[NOTHING, NOTHING, NOTHING, NOTHING, -1], 'nothing on all 4 checked cases that have an answer'],
  [['2', '3', '4', '0', -1], 'string on all 4 checked cases that have an answer'],
])('a symptom says where it was seen: %j', (answers, words) => {
  const observations = [2, 3, 4, 0, -1].map((expected, i) => ({
    expected: JSON.stringify(expected),
    actual: JSON.stringify(answers[i]),
    nothing: answers[i] === NOTHING,
  }));
  expect(genericDiagnosis(observations, '-1').hint).toContain(words);
});

test('a question in a dialogue is not called the answer that a program gives', () => {
  const failing = Array(5).fill({ verdict: 'wrong-answer', actual: '"? 5"' });
  const survey = { failing, passing: [], undecided: 0, noun: 'case' };
  const textFor = (calling) =>
    whenItFails({ problem: { spec: { calling } }, solution: { language: 'js' } }, survey, []).text;
  expect(textFor({ kind: 'stdio' })).toContain('Each time it gives');
  expect(textFor({ kind: 'stdio', interactor: 'x' })).toBe('It fails on all 5 cases tried.');
});

test('a known mistake says how well it fits', () => {
  expect(hintWithBasis('Every answer is 0.', 30, 2)).toBe(
    'A common mistake would explain 28 of the 30 failures seen. If it is the cause: Every answer is 0.',
  );
});

test('no gain is rounded up to 100%', () => {
  expect(showChange(1, 1e5)).toBe('over 99.9% better than');
});

test('one refused allocation is not called a heap that grew', async () => {
  const { message } = await grade({}, {}, { kind: 'out-of-memory' }, true);
  expect(message).toContain('asked for more than');
});
