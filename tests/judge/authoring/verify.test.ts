import { expect, test } from 'vitest';
import { verify } from '../../../judge/authoring/verify.ts';
import { int } from '../../../judge/problem/shapes/shape.ts';
import { lock, openPool } from '../../support/judging.ts';

const pool = openPool();

/** How many steps of 1 or 2 reach n. */
const stairs = {
  id: 'stairs',
  functionName: 'climb',
  params: { n: int(0, 9) },
  returns: 'number',
  gasLimit: 1e7,
  statement: lock.statement,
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
  solutions: [{ id: 'plain', source: 'const climb = (n) => Math.ceil(n / 2);' }],
  mistakes: [
    {
      id: 'floor',
      verdict: 'wrong-answer',
      program: { solution: 'plain', find: 'ceil', replace: 'floor' },
    },
  ],
  lock: {},
};
stairs.lock = (await verify({ problem: stairs, pool })).lock;

async function failures(changes) {
  const { checks } = await verify({ problem: { ...stairs, ...changes }, pool });
  return checks.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}`);
}

const solution = (source) => ({ solutions: [...stairs.solutions, { id: 'other', source }] });
const mistake = (program, verdict = 'wrong-answer') => ({
  mistakes: [{ id: 'm', verdict, program }],
});
const spin = (turns) =>
  `function climb(n) { for (let i = 0; i < ${turns}; i++); return Math.ceil(n / 2); }`;

test('a sound problem passes', async () => {
  expect(await failures({})).toEqual([]);
});

test.each([
  ['an invalid case', { groups: { bad: () => [[10]] } }, /^cases: .*n must be an integer/],
  ['a broken promise', { promises: [{ text: 'odd', holds: (n) => n % 2 }] }, /^cases: .*promise/],
  ['an empty group', { groups: { none: () => [] } }, /^cases: .*adds no case/],
  ['a wrong example', { examples: [{ args: [4], expected: 3 }] }, /^examples: Example 1 says 3/],
  ['a wrong solution', solution('const climb = () => 2;'), /^solution other: wrong-answer/],
  ['a slow solution', solution(spin(1e6)), /^solution other: time-limit/],
  ['a mistake that passes', mistake(spin(1)), /^mistake m: .*got accepted/],
  ['a mistake with another verdict', mistake('const climb = () => x;'), /got runtime-error/],
  ['a mistake that is barely slow', mistake(spin(7e4), 'time-limit'), /got accepted/],
  [
    'an edit that matches twice',
    mistake({ solution: 'plain', find: 'n', replace: '' }),
    /match once/,
  ],
  ['a starter that cannot run', { returns: '(' }, /^starter ts: .*compile-error/],
  ['a changed suite', { groups: { small: () => [[1]] } }, /^lock: The suite has changed/],
  ['changed costs', solution(spin(1)), /^lock: Costs have changed/],
  ['a missing section', { statement: 'Story.' }, /^statement: .*Hints/],
])('%s is found', async (_, changes, complaint) => {
  expect(await failures(changes)).toEqual([expect.stringMatching(complaint)]);
});
