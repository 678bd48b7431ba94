import { describe, expect, onTestFinished, test } from 'vitest';
import { verify } from '../../../judge/authoring/verify.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../../judge/languages/language.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import { nativeProblem } from '../../../judge/problem/native.ts';
import { int } from '../../../judge/problem/shapes/shape.ts';
import { nameOf } from '../../../judge/problem/suite.ts';
import { lock, openPool } from '../../support/judging.ts';

const pool = openPool();

const PLAIN = 'const climb = (n) => Math.ceil(n / 2);';

/** How many steps of 1 or 2 reach n. All the parts of a folder are in this one object. */
const stairs = {
  calling: functionCall('climb', { n: int(0, 9) }, int(0, 5)),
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
  const { examples, groups, large, sources, mistakes, statement, ...definition } = {
    ...stairs,
    ...changes,
  };
  const programs = { solutions: Object.keys(sources).map((id) => ({ id })), mistakes };
  const folder = { definition, cases: { examples, groups, large }, programs, sources, statement };
  return { problem: nativeProblem({ id: 'stairs' }, folder), pool: on };
}

/** The digest of the sources is the build's. Here it is a word. */
const { lock: LOCK } = await verify(judgeOf({}), { sources: 'first' });

const complaintsIn = (checks) =>
  checks.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}`);

async function failures(
  changes,
  { stored = LOCK, quick = false, on = pool, sources = 'first' } = {},
) {
  const depth = quick ? 'quick' : 'full';
  return complaintsIn((await verify(judgeOf(changes, on), { sources, stored, depth })).checks);
}

const nameOfSmall = (args) => nameOf({ group: 'small', args });
const solution = (js) => ({ sources: { ...stairs.sources, other: { js } } });
const mistake = (program, verdict = 'wrong-answer') => ({
  mistakes: [{ id: 'm', verdict, program }],
});
const spin = (turns) =>
  `function climb(n) { for (let i = 0; i < ${turns}; i++); return Math.ceil(n / 2); }`;

test('a sound problem passes, and its lock names the first case that exposes each mistake', async () => {
  expect(await failures({})).toEqual([]);
  expect(LOCK).toMatchObject({
    cases: 4,
    languages: { js: { witnesses: { floor: nameOfSmall('[1]') } } },
  });
});

test.each([
  ['an invalid case', { groups: { bad: () => [[10]] } }, /^cases: .*n must be an integer/],
  ['a broken promise', { promises: [{ text: 'odd', holds: (n) => n % 2 }] }, /^cases: .*promise/],
  ['an empty group', { groups: { none: () => [] } }, /^cases: .*adds no case/],
  ['an invalid large case', { large: { big: () => [10] } }, /^large cases: In "big"/],
  ['a large case with a group’s name', { large: { small: () => [9] } }, /^cases: .*names both/],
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
    { calling: functionCall('climb', { '(': int(0, 9) }, int(0, 5)) },
    ...LANGUAGE_IDS.map((id) => new RegExp(`^starter ${id}: .*compile-error`)),
  ],
  ['a changed suite', { groups: { small: () => [[1]] } }, /^lock: The suite has changed/],
  ['a changed program', solution(spin(1)), /^lock: A program, a limit or an engine has changed/],
  [
    'a proof with a hole',
    { search: { ...stairs.search, conclude: () => `${stairs.none}` } },
    /^proofs: .*says "undefined"/,
  ],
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
  const witnessing = (args) => ({
    ...LOCK,
    languages: {
      ...LOCK.languages,
      js: { ...LOCK.languages.js, witnesses: { floor: nameOfSmall(args) } },
    },
  });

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
  ])('fails once %s has moved the digest', async (_, changes) => {
    expect(await failures(changes, { quick: true })).toEqual([
      expect.stringMatching(/^lock: A program, a limit or an engine has changed/),
    ]);
  });

  test('fails once the calling, or anything else in the sources, has moved the digest', async () => {
    const calling = functionCall('climb', { n: int(0, 99) }, int(0, 5));
    expect(await failures({ calling }, { quick: true, sources: 'second' })).toEqual([
      expect.stringMatching(/^lock: The definition, the cases or what they import has changed/),
    ]);
  });

  test.each([
    ['a changed suite', { groups: { small: () => [[1]] } }, LOCK, /^lock: The suite has changed/],
    ['a missing lock', {}, null, /^lock: There is no lock yet/],
    ['a witness that exposes nothing', {}, witnessing('[0]'), /got accepted/],
    ['a witness that is no case', {}, witnessing('[3]'), /No case is named/],
  ])('finds %s', async (_, changes, stored, complaint) => {
    expect(await failures(changes, { stored, quick: true })).toEqual([
      expect.stringMatching(complaint),
    ]);
  });
});

describe('an update', () => {
  const PYTHON = 'def climb(n):\n    return (n + 1) // 2\n';
  const withPython = { sources: { plain: { js: PLAIN, py: PYTHON } } };

  /** Gives the new lock, the inputs that each runtime was run on, and how often cases were generated. */
  async function update(changes, stored, sources = 'first') {
    const ran = {};
    let generations = 0;
    const run = (job, signal) => {
      (ran[job.program.runtime] ??= new Set()).add(job.args);
      return pool.run(job, signal);
    };
    const groups = { small: () => (generations++, stairs.groups.small()) };
    const judge = judgeOf({ groups, ...changes }, { ...pool, run });
    const { checks, lock } = await verify(judge, { sources, stored, depth: 'changes' });
    return { lock, ran, generations, complaints: complaintsIn(checks) };
  }

  test('of a lock that stands generates nothing and runs nothing', async () => {
    expect(await update({}, LOCK)).toEqual({ lock: LOCK, ran: {}, generations: 0, complaints: [] });
  });

  test('after an edit that changes no case and no ruling only spot-checks', async () => {
    const { lock, ran, generations } = await update({}, LOCK, 'second');
    expect(lock).toEqual({ ...LOCK, sources: 'second' });
    expect([[...ran.javascript], generations]).toEqual([['[4]', '[1]'], 1]);
  });

  test('notices a checker that now takes a known mistake', async () => {
    const check = (actual, expected) => (actual === expected - 1 ? undefined : 'No.');
    const { lock, complaints } = await update({ check }, LOCK, 'second');
    expect(lock).toBeUndefined();
    expect(complaints).toEqual([expect.stringMatching(/^mistake floor: .*got accepted/)]);
  });

  test('proves everything again for a checker that rules otherwise on any answer', async () => {
    const check = (actual, expected) => (actual === expected + 1 ? undefined : 'No.');
    const { lock, ran } = await update({ check }, LOCK, 'second');
    expect(lock.judgement).not.toBe(LOCK.judgement);
    expect(ran.javascript).toContain('[7]');
  });

  test('notices a rule that a case now breaks', async () => {
    const rules = [{ text: 'n is not 7', holds: (n) => n !== 7 }];
    expect((await update({ rules }, LOCK, 'second')).complaints).toEqual([
      expect.stringMatching(/^cases: In "small", \[7\]/),
    ]);
  });

  test('runs only a language whose solutions are new, or whose engine is', async () => {
    const added = await update(withPython, LOCK);
    expect(Object.keys(added.ran)).toEqual(['python']);
    expect(added.lock.gasLimits.py).toBeGreaterThan(0);
    expect(await failures(withPython, { stored: added.lock })).toEqual([]);

    const raise = (id) => {
      LANGUAGES[id].engine++;
      onTestFinished(() => LANGUAGES[id].engine--);
    };
    raise('py');
    const python = await update(withPython, added.lock);
    expect(Object.keys(python.ran)).toEqual(['python']);
    raise('js');
    expect(Object.keys((await update(withPython, python.lock)).ran)).toEqual(['javascript']);
  });

  test('hashes a large case, which may be a witness', async () => {
    const changes = { groups: { small: () => [[0], [2]] }, large: { odd: () => [9] } };
    const { lock } = await update(changes, LOCK, 'second');
    expect(lock).toMatchObject({
      cases: 4,
      large: { odd: expect.any(String) },
      languages: { js: { witnesses: { floor: nameOf({ group: 'odd', args: '[9]' }) } } },
    });
    const other = await update({ ...changes, large: { odd: () => [7] } }, lock, 'third');
    expect(other.lock.hash).not.toBe(lock.hash);
  });
});
