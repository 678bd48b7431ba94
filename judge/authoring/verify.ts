import { messageOf } from '../base/fault.ts';
import { largest } from '../base/sequences.ts';
import { clip, counted, showGas } from '../base/text.ts';
import { checkAnswer, gasLimitOf } from '../judging/grade.ts';
import { type Bench, submit } from '../judging/judge.ts';
import type { SubmitReport } from '../judging/verdict.ts';
import { type Language, LANGUAGES } from '../languages/language.ts';
import { sourceOf } from '../problem/mistakes.ts';
import type { Lock, Mistake, Problem } from '../problem/problem.ts';
import { checkArgs, checkPromises, starterOf } from '../problem/signature.ts';
import { readStatement } from '../problem/statement.ts';
import type { SuiteCase } from '../problem/suite.ts';
import { EXAMPLES_GROUP, generateInputs, generateSuite, hashSuite } from '../problem/suite.ts';

export interface Check {
  name: string;
  ok: boolean;
  detail: string;
}

export interface Verification {
  checks: Check[];
  /** What the lock file should hold. Absent if the cases or a shown solution are at fault. */
  lock?: Lock;
}

function insist(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

/** Proves that a problem's parts agree with one another. */
export async function verify(bench: Bench<Problem>): Promise<Verification> {
  const { problem } = bench;
  const checks: Check[] = [];
  async function check(name: string, prove: () => string | Promise<string>): Promise<boolean> {
    try {
      checks.push({ name, detail: await prove(), ok: true });
    } catch (error) {
      checks.push({ name, detail: messageOf(error), ok: false });
    }
    return checks.at(-1)!.ok;
  }

  await check('statement', () => counted(readStatement(problem.statement).hints.length, 'hint'));
  if (!(await check('cases', () => proveValid(problem)))) return { checks };
  const suite = generateSuite(problem);
  await check('examples', () => proveExamples(problem, suite));

  const lock: Lock = {
    hash: hashSuite(suite),
    work: suite.map(({ work }) => work),
    groups: {},
    costs: {},
  };
  suite.forEach(({ group }, index) => (lock.groups[group] ??= []).push(index));
  for (const { id, source } of problem.solutions) {
    await check(`solution ${id}`, async () => {
      const report = await submit(bench, { source, language: 'js' }, suite);
      insist(report.verdict === 'accepted', describe(report));
      lock.costs[id] = report.costs;
      return `${showGas(report.gas)} gas, at most ${showGas(largest(report.costs.gas))} a case`;
    });
  }
  for (const mistake of problem.mistakes) {
    await check(`mistake ${mistake.id}`, () => proveCaught(bench, mistake, suite));
  }
  for (const language of Object.keys(LANGUAGES) as Language[]) {
    await check(`starter ${language}`, async () => {
      const report = await submit(bench, { source: starterOf(problem, language), language }, suite);
      insist(report.verdict === 'wrong-answer', `Expected wrong-answer, got ${describe(report)}`);
      return 'runs and fails';
    });
  }

  if (!problem.solutions.every(({ id }) => lock.costs[id])) return { checks };
  await check('lock', () => {
    const advice = 'If that is intended, run frontier verify --update.';
    insist(lock.hash === problem.lock.hash, `The suite has changed. ${advice}`);
    insist(JSON.stringify(lock) === JSON.stringify(problem.lock), `Costs have changed. ${advice}`);
    return `${counted(suite.length, 'case')}, ${lock.hash.slice(0, 12)}`;
  });
  return { checks, lock };
}

function proveValid(problem: Problem): string {
  const inputs = generateInputs(problem, 0);
  const usedGroups = new Set(inputs.values());
  for (const group of Object.keys(problem.groups)) {
    insist(usedGroups.has(group), `The group "${group}" adds no case.`);
  }
  for (const { args } of problem.examples) inputs.set(JSON.stringify(args), EXAMPLES_GROUP);
  for (const [text, group] of inputs) {
    const args = JSON.parse(text);
    const complaint = checkArgs(problem, args) ?? checkPromises(problem, args);
    insist(!complaint, `In "${group}", ${clip(text, 120)}: ${complaint}`);
  }
  return `${counted(inputs.size, 'case')}, all valid`;
}

function proveExamples(problem: Problem, suite: SuiteCase[]): string {
  const { examples } = problem;
  examples.forEach((example, index) => {
    const [written, found] = [JSON.stringify(example.expected), suite[index].expected];
    insist(
      checkAnswer(problem, suite[index], written) === undefined,
      `Example ${index + 1} says ${written}, the reference ${found}.`,
    );
  });
  return `the reference agrees with all ${examples.length}`;
}

async function proveCaught(bench: Bench<Problem>, mistake: Mistake, suite: SuiteCase[]) {
  // A slow program must fail with room to spare, or a slightly tuned copy would slip through.
  const slack = mistake.verdict === 'time-limit' ? 2 : 1;
  const problem = { ...bench.problem, gasLimit: slack * gasLimitOf(bench.problem) };
  const source = sourceOf(problem, mistake);
  const report = await submit({ ...bench, problem }, { source, language: 'js' }, suite);
  insist(
    report.verdict === mistake.verdict,
    `Expected ${mistake.verdict}, got ${describe(report)}`,
  );
  return `${report.verdict} on case ${report.passed + 1}`;
}

function describe(report: SubmitReport): string {
  if (report.verdict === 'accepted') return 'accepted.';
  if (report.verdict === 'compile-error') return `compile-error: ${report.failure.message}`;
  const { failure } = report;
  const got = 'actual' in failure ? `returned ${clip(failure.actual, 80)}` : failure.message;
  const where = `case ${report.passed + 1} ("${report.group}") ${clip(failure.args, 200)}`;
  return `${report.verdict} on ${where}: expected ${clip(failure.expected, 80)}, ${got}`;
}
