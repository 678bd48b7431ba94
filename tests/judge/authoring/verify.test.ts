import { describe, expect, test } from 'vitest';
import { verify } from '../../../judge/authoring/verify.ts';
import { LANGUAGE_IDS } from '../../../judge/languages/language.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import { nativeProblem } from '../../../judge/problem/native.ts';
import { int } from '../../../judge/problem/shapes/shape.ts';
import { lock, openPool } from '../../support/judging.ts';

const pool = openPool();

const PLAIN = 'const climb = (n) => Math.ceil(n / 2);';

/** How many steps of 1 or 2 reach n. All the parts of a folder are in this one object. */
const stairs = {
  calling: functionCall('climb', { n: int(0, 9) }, int()),
  gasLimit: 1e7,
  statement: lock.spec.statement,
  search: {
    space: (n) => ({
      starts: [0],
      next: (at) => [at + 1, at + 2],
      isGoal: (at) => at === n,
      key: (at) => at,
    }),
  },
  examples: [{ args: [4], expected: 2 }],
  groups: { small: () => [[0], [1], [7]] },
  sources: { plain: { js: PLAIN } },
  mistakes: [
    {
      id: 'floor',
      verdict: 'wrong-answer',
      program: { solution: 'plain', find: 'ceil', replace: 'floor' },
    },
  ],
};

function judgeOf(changes, on = pool) {
  const { examples, groups, sources, mistakes, statement, ...definition } = {
    ...stairs,
    ...changes,
  };
  const programs = { solutions: Object.keys(sources).map((id) => ({ id })), mistakes };
  const folder = { definition, cases: { examples, groups }, programs, sources, statement };
  return { problem: nativeProblem({ id: 'stairs' }, folder), pool: on };
}

const { lock: LOCK } = await verify(judgeOf({}));

async function failures(changes, { stored = LOCK, quick = false, on = pool } = {}) {
  const { checks } = await verify(judgeOf(changes, on), stored, quick);
  return checks.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}`);
}

const solution = (js) => ({ sources: { ...stairs.sources, other: { js } } });
const mistake = (program, verdict = 'wrong-answer') => ({
  mistakes: [{ id: 'm', verdict, program }],
});
const spin = (turns) =>
  `function climb(n) { for (let i = 0; i < ${turns}; i++); return Math.ceil(n / 2); }`;

test('a sound problem passes, and its lock names the first case that exposes each mistake', async () => {
  expect(await failures({})).toEqual([]);
  expect(LOCK).toMatchObject({ cases: 4, witnesses: { floor: 2 } });
});

test.each([
  ['an invalid case', { groups: { bad: () => [[10]] } }, /^cases: .*n must be an integer/],
  ['a broken promise', { promises: [{ text: 'odd', holds: (n) => n % 2 }] }, /^cases: .*promise/],
  ['an empty group', { groups: { none: () => [] } }, /^cases: .*adds no case/],
  ['a wrong example', { examples: [{ args: [4], expected: 3 }] }, /^examples: Example 1 says 3/],
  ['a wrong solution', solution('const climb = () => 2;'), /^solution other: wrong-answer/],
  ['a slow solution', solution(spin(1e6)), /^solution other: time-limit/],
  [
    'a reference solution near the limit',
    { sources: { plain: { js: spin(3e4) } } },
    /^solution plain: .*4 times/,
  ],
  ['a mistake that passes', mistake(spin(1)), /^mistake m: .*got accepted/],
  ['a mistake with another verdict', mistake('const climb = () => x;'), /got runtime-error/],
  ['a mistake that is barely slow', mistake(spin(7e4), 'time-limit'), /got accepted/],
  [
    'an edit that matches twice',
    mistake({ solution: 'plain', find: 'n', replace: '' }),
    /match once/,
  ],
  [
    'a starter that cannot run',
    { calling: functionCall('climb', { '(': int(0, 9) }, int()) },
    ...LANGUAGE_IDS.map((id) => new RegExp(`^starter ${id}: .*compile-error`)),
  ],
  ['a changed suite', { groups: { small: () => [[1]] } }, /^lock: The suite has changed/],
  ['a changed program', solution(spin(1)), /^lock: A program, a limit or an engine has changed/],
  ['a missing section', { statement: 'Story.' }, /^statement: .*Hints/],
])('%s is found', async (_, changes, ...complaints) => {
  const expected = complaints.map((complaint) => expect.stringMatching(complaint));
  expect(await failures(changes)).toEqual(expected);
});

test('a suite that keeps users waiting is found', async () => {
  const costly = { ...pool, run: async (...job) => ({ ...(await pool.run(...job)), gas: 2e10 }) };
  expect(await failures({ gasLimit: 1e11 }, { on: costly })).toEqual([
    expect.stringMatching(/^solution plain: The suite takes 80B gas/),
  ]);
});

describe('a quick check', () => {
  test('runs only the examples and the witnesses', async () => {
    const ran = new Set();
    const watched = { ...pool, run: (job, signal) => (ran.add(job.args), pool.run(job, signal)) };
    expect(await failures({}, { quick: true, on: watched })).toEqual([]);
    expect([...ran]).toEqual(['[4]', '[1]']);
  });

  test.each([
    ['a shown solution', { sources: { plain: { js: `${PLAIN}\n` } } }],
    ['a mistake', { mistakes: [{ ...stairs.mistakes[0], program: 'const climb = () => 0;' }] }],
    ['the gas limit', { gasLimit: 2e7 }],
    ['the calling', { calling: functionCall('climb', { n: int(0, 99) }, int()) }],
  ])('fails once %s has moved the digest', async (_, changes) => {
    expect(await failures(changes, { quick: true })).toEqual([
      expect.stringMatching(/^lock: A program, a limit or an engine has changed/),
    ]);
  });

  test.each([
    ['a changed suite', { groups: { small: () => [[1]] } }, LOCK, /^lock: The suite has changed/],
    ['a missing lock', {}, null, /^lock: There is no lock yet/],
    ['a witness that exposes nothing', {}, { ...LOCK, witnesses: { floor: 1 } }, /got accepted/],
  ])('finds %s', async (_, changes, stored, complaint) => {
    expect(await failures(changes, { stored, quick: true })).toEqual([
      expect.stringMatching(complaint),
    ]);
  });
});
