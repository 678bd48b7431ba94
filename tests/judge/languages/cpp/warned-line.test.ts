import { expect, test } from 'vitest';
import { run, submit } from '../../../../judge/judging/judge.ts';
import { openPool } from '../../../support/judging.ts';
import { open } from '../../../support/problems.ts';

const problem = await open('dice-sums');
const judge = { problem, pool: openPool() };

const solution = {
  language: 'cpp',
  source: `#include <cstdio>
const int& local() { int gone = 0; return gone; }
int main() {
  int n; scanf("%d", &n);
  bool isOdd; if (n > 500) isOdd = n & 1;
  if (n == 501) printf("%d", local());
  if (n == 499) return printf("%d", isOdd), 0;
  printf("%d", 1 / (n - 9));
}`,
};

const caseOf = (n) => problem.oracle.solve(JSON.stringify([`${n}\n`]));

test('a fault that a run cannot place gets the line of the compiler’s warning', async () => {
  const { cases } = await run(judge, solution, await Promise.all([499, 501].map(caseOf)));
  expect(cases[0]).toMatchObject({ verdict: 'runtime-error', line: 7 });
  expect(cases[1].message).toMatch(/^Line 2: .* a local variable/);
});

test('a wrong answer names the undefined behaviour that another small case shows', async () => {
  const { verdict, passed, failure } = await submit(judge, solution, await problem.oracle.suite());
  expect([verdict, passed]).toEqual(['wrong-answer', 0]);
  expect(failure.message).toMatch(/Line 8: .* another input. Divides 1 by zero[^]*\n9$/);
});
