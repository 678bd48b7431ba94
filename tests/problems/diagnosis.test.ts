import { expect, test } from 'vitest';
import { explain } from '../../judge/explain/explain.ts';
import { submit } from '../../judge/judging/judge.ts';
import { openPool } from '../support/judging.ts';
import { js, open, suiteOf } from '../support/problems.ts';
import { WRONG_PROGRAMS } from './wrong-programs.ts';

const pool = openPool();

/** The order in which it tries moves decides which routes it loses. */
const UNNAMED = 'remembers only the gap';

test.each(WRONG_PROGRAMS)(
  'a program that %s is diagnosed rightly or not at all',
  async (what, id, source, right) => {
    const judge = { problem: await open(id), pool };
    const suite = await suiteOf(judge.problem);
    const { failure } = await submit(judge, js(source), suite);
    const { diagnosis } = await explain(judge, js(source), failure, suite);
    expect(diagnosis?.id).toBe(what === UNNAMED ? undefined : right);
  },
);
