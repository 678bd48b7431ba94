import { expect, test } from 'vitest';
import { splitsOf, whenItFails } from '../../../judge/explain/bugs/when.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import { chain, int, list, text, tree, tuple } from '../../../judge/problem/shapes/shape.ts';

/** What is said of a program that gives `yours` where `right` is wanted. */
function told(shape, inputs, right, yours, { returns = int(), ...spec } = {}) {
  const calling = functionCall('f', { x: shape }, returns);
  const session = { problem: { spec: { calling, ...spec } }, solution: { language: 'js' } };
  const results = inputs.map((input) => {
    const [args, expected, actual] = [[input], right(input), yours(input)].map((value) =>
      JSON.stringify(value),
    );
    return { args, expected, actual, verdict: expected === actual ? 'accepted' : 'wrong-answer' };
  });
  const [failing, passing] = ['wrong-answer', 'accepted'].map((wanted) =>
    results.filter(({ verdict }) => verdict === wanted),
  );
  const survey = { failing, passing, undecided: 0, noun: 'case' };
  return whenItFails(session, survey, splitsOf(session, survey, failing[0]))?.text;
}

const numbers = [...Array(200).keys()];
const same = (value) => value;

/** All lists of three of these. */
const triples = (items) => items.flatMap((a) => items.flatMap((b) => items.map((c) => [a, b, c])));

test('that the case is not trivial is not told', () => {
  const right = (n) => (n % 3 === 0 ? 0 : n + 1);
  expect(told(int(), numbers, right, (n) => 2 * right(n))).toBe(
    'Of 200 cases tried, it fails on 133. Each time its answer is too high.',
  );
});

test('a fact that holds of nearly all cases is not told', () => {
  expect(told(int(), numbers, same, (n) => (n < 20 ? n : n + (-1) ** n))).toBeUndefined();
});

test('a threshold is told where it parts the cases exactly', () => {
  expect(
    told(
      int(),
      numbers,
      () => 1,
      (n) => (n < 150 ? 1 : n),
    ),
  ).toContain('exactly when `x` is at least 150');
});

test.each([
  [
    'in place of -1',
    (n) => (n % 2 ? -1 : n),
    (n) => n + 1,
    'Each time, where the right answer is not `-1`, its answer is 1 too high.',
  ],
  [
    'or -1',
    (n) => (n ? n : -1),
    (n) => (n % 2 || !n ? -1 : 2 * n),
    'Each time its answer is `-1` or too high.',
  ],
  ['of the wrong sign', (n) => -n - 5, (n) => n + 5, 'Each time its answer has the wrong sign.'],
])('a number %s', (_, right, yours, sentence) => {
  expect(told(int(), numbers, right, yours)).toContain(sentence);
});

test('an answer where there is none is not called too high', () => {
  expect(told(int(), numbers, (n) => (n % 7 ? n : -1), same) ?? '').not.toContain('too high');
});

test.each([
  ['in another order', (all) => all.toReversed()],
  ['stops too soon', (all) => all.slice(0, 2)],
  ['lacks some items', (all) => all.slice(1)],
  ['some of them too often', (all) => [all[0], ...all]],
  ['others besides', (all) => [-1, ...all]],
])('a list: %s', (words, spoil) => {
  const right = (n) => [n, n + 1, n + 2];
  expect(told(int(), numbers, right, (n) => spoil(right(n)), { returns: list(int()) })).toContain(
    words,
  );
});

test.each([
  [
    'holds two or more negative numbers',
    list(int()),
    triples([-3, -2, 2, 3, 4, 5]),
    (x) => x.filter((n) => n < 0).length > 1,
  ],
  [
    'holds the least or the greatest 32-bit number',
    tree(),
    triples([-(2 ** 31), 2 ** 31 - 1, -4, 4, 5, 6, 7]),
    (x) => x.some((n) => Math.abs(n) > 9),
  ],
  [
    'holds an empty list',
    list(chain()),
    triples([[], [1], [2], [1, 2], [3]]),
    (x) => x.some((one) => one.length === 0),
  ],
  [
    'holds a capital letter',
    text(),
    triples([...'ABabcde']).map((x) => x.join('')),
    (x) => x !== x.toLowerCase(),
  ],
  [
    'has an interval that lies within another',
    list(tuple({ start: int(), end: int() })),
    numbers.map((n) => [
      [n % 20, (n % 20) + 6],
      [10, 11 + Math.floor(n / 50)],
    ]),
    ([a, b]) => (a[0] - b[0]) * (a[1] - b[1]) <= 0,
  ],
])('it fails when the input %s', (words, shape, inputs, fails) => {
  expect(
    told(
      shape,
      inputs,
      () => 9,
      (x) => (fails(x) ? 8 : 9),
    ),
  ).toContain(`exactly when \`x\` ${words}`);
});
