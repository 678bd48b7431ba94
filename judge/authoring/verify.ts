import { messageOf } from '../base/fault.ts';
import { largest } from '../base/sequences.ts';
import { clip, counted, showGas } from '../base/text.ts';
import { type Judge, judgeSuite, submit, withGasLimit } from '../judging/judge.ts';
import { actualOf, remarkOn, type SubmitReport } from '../judging/verdict.ts';
import {
  DEFAULT_LANGUAGE,
  gasLimitOf,
  type Language,
  LANGUAGE_IDS,
  type Solution,
} from '../languages/language.ts';
import { mistakenSolution } from '../languages/shown.ts';
import { starterOf } from '../languages/starters.ts';
import { checkResult } from '../problem/arguments.ts';
import type { Lock } from '../problem/definition.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import { readStatement } from '../problem/statement.ts';
import { EXAMPLES_GROUP, hashSuite } from '../problem/suite.ts';
import type { Verdict } from '../problem/verdicts.ts';
import { deriveGasLimits } from './limits.ts';
import { lockDigest } from './lock.ts';

export interface Check {
  name: string;
  ok: boolean;
  detail: string;
}

export interface Verification {
  checks: Check[];
  /** What the lock file should hold. Absent unless every other check passed. */
  lock?: Lock;
}

/** A slow program must fail with room to spare, or a slightly tuned copy would slip through. */
const SLOW_MARGIN = 2;

/** A quick check does not wait for that: it only sees the program use this share of the limit. */
const QUICK_SLOW_SHARE = 1 / 40;

/** The reference solution passes each case with this factor to spare, so that a clumsier one does too. */
const REFERENCE_MARGIN = 4;

/** The most that the reference solution may use on a whole suite, which bounds the wait for a verdict. */
const SUITE_GAS = 4e10;

function insist(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

/**
 * Proves that a problem's parts agree with one another. A `quick` proof trusts a lock whose digest
 * still stands, and so runs programs only on the examples and on the cases that expose a mistake.
 */
export async function verify(judge: Judge, stored?: Lock, quick = false): Promise<Verification> {
  const { problem } = judge;
  const { spec, oracle, teaching } = problem;
  const checks: Check[] = [];
  async function check(name: string, prove: () => string | Promise<string>): Promise<boolean> {
    try {
      checks.push({ name, detail: await prove(), ok: true });
    } catch (error) {
      checks.push({ name, detail: messageOf(error), ok: false });
    }
    return checks.at(-1)!.ok;
  }

  await check('statement', () => proveStatement(problem));
  if (!quick && !(await check('cases', () => proveValid(problem)))) return { checks };
  const suite = await oracle.suite();
  await check('examples', () => proveExamples(problem, suite));
  await check('types', () => proveTypes(problem, suite));

  const hash = hashSuite(suite);
  const lock: Lock = {
    hash,
    cases: suite.length,
    digest: lockDigest(problem, hash),
    witnesses: {},
  };
  const gasLimits = quick ? (stored?.gasLimits ?? {}) : await deriveGasLimits(judge, suite);
  if (Object.keys(gasLimits).length > 0) lock.gasLimits = gasLimits;
  function proveCurrent(): string {
    const advice = 'If that is intended, run frontier verify --update.';
    insist(stored, 'There is no lock yet. Run frontier verify --update.');
    insist(hash === stored.hash, `The suite has changed. ${advice}`);
    const expected = quick ? { ...lock, witnesses: stored.witnesses } : lock;
    insist(
      JSON.stringify(expected) === JSON.stringify(stored),
      `A program, a limit or an engine has changed. ${advice}`,
    );
    return `${counted(suite.length, 'case')}, ${hash.slice(0, 12)}`;
  }
  if (quick && !(await check('lock', proveCurrent))) return { checks };

  const mistakes = teaching?.mistakes ?? [];
  const witnessOf = (id: string) => suite[stored!.witnesses[id]];
  const cases = quick
    ? [...suite.slice(0, spec.examples.length), ...mistakes.map(({ id }) => witnessOf(id))]
    : suite;
  const limited = ({ language }: Solution, share = 1) =>
    withGasLimit(judge, share * gasLimitOf({ ...spec, gasLimits }, language));
  async function proveAccepted(solution: Solution, isReference: boolean): Promise<string> {
    const report = await (quick ? judgeSuite : submit)(limited(solution), solution, cases);
    insist(report.verdict === 'accepted', describe(report));
    if (isReference) proveAffordable(report, spec.gasLimit);
    return `${showGas(report.gas)} gas, at most ${showGas(largest(report.costs.gas))} a case`;
  }
  async function proveFails(id: string, solution: Solution, verdict: Verdict): Promise<string> {
    const share = verdict !== 'time-limit' ? 1 : quick ? QUICK_SLOW_SHARE : SLOW_MARGIN;
    const report = await judgeSuite(
      limited(solution, share),
      solution,
      quick ? [witnessOf(id)] : suite,
    );
    insist(report.verdict === verdict, `Expected ${verdict}, got ${describe(report)}`);
    lock.witnesses[id] = quick ? stored!.witnesses[id] : report.passed;
    return `${verdict} on case ${lock.witnesses[id] + 1}`;
  }

  for (const { id, sources, tooSlow } of spec.solutions) {
    for (const [language, source] of Object.entries(sources) as [Language, string][]) {
      const name = `solution ${id}${language === DEFAULT_LANGUAGE ? '' : `.${language}`}`;
      const solution = { source, language };
      const isReference = id === spec.solutions[0].id && language === DEFAULT_LANGUAGE;
      await check(name, () =>
        tooSlow ? proveFails(name, solution, 'time-limit') : proveAccepted(solution, isReference),
      );
    }
  }
  for (const mistake of mistakes) {
    await check(`mistake ${mistake.id}`, () =>
      proveFails(mistake.id, mistakenSolution(spec, mistake), mistake.verdict),
    );
  }
  for (const language of LANGUAGE_IDS) {
    await check(`starter ${language}`, async () => {
      const report = await judgeSuite(
        judge,
        { source: starterOf(spec.calling, language), language },
        cases,
      );
      insist(report.verdict === 'wrong-answer', `Expected wrong-answer, got ${describe(report)}`);
      return 'runs and fails';
    });
  }

  if (quick || checks.some(({ ok }) => !ok)) return { checks };
  await check('lock', proveCurrent);
  return { checks, lock };
}

function proveStatement({ spec }: Problem): string {
  const { story, hints } = readStatement(spec.statement);
  insist(
    /too\s+slow/.test(story) || !spec.solutions.some(({ tooSlow }) => tooSlow),
    'A shown solution is ruled out, so the story must say what is "too slow".',
  );
  return counted(hints.length, 'hint');
}

function proveAffordable({ gas, costs }: SubmitReport, gasLimit: number): void {
  const most = largest(costs.gas);
  insist(
    REFERENCE_MARGIN * most < gasLimit,
    `A case takes ${showGas(most)} gas, but the limit must be ${REFERENCE_MARGIN} times what any takes.`,
  );
  insist(
    gas < SUITE_GAS,
    `The suite takes ${showGas(gas)} gas. Keep it under ${showGas(SUITE_GAS)}.`,
  );
}

async function proveValid({ spec, oracle }: Problem): Promise<string> {
  const inputs = (await oracle.generate?.(0)) ?? new Map();
  const usedGroups = new Set(inputs.values());
  for (const group of spec.groups)
    insist(usedGroups.has(group), `The group "${group}" adds no case.`);
  for (const { args } of spec.examples) inputs.set(JSON.stringify(args), EXAMPLES_GROUP);
  for (const [text, group] of inputs) {
    const validity = await oracle.validate?.(JSON.parse(text));
    if (validity && validity.kind !== 'fair')
      throw new Error(`In "${group}", ${clip(text, 120)}: ${validity.why}`);
  }
  return `${counted(inputs.size, 'case')}, all valid`;
}

function proveTypes({ spec }: Problem, suite: SuiteCase[]): string {
  for (const { args, expected } of suite) {
    const complaint = checkResult(spec.calling, JSON.parse(args), JSON.parse(expected));
    insist(!complaint, `For ${clip(args, 120)}, ${complaint}`);
  }
  return 'every answer fits its type';
}

async function proveExamples({ spec, oracle }: Problem, suite: SuiteCase[]): Promise<string> {
  for (const [index, example] of spec.examples.entries()) {
    const written = JSON.stringify(example.expected);
    insist(
      (await oracle.check(suite[index], written)).kind === 'right',
      `Example ${index + 1} says ${written}, the reference ${suite[index].expected}.`,
    );
  }
  return `the reference agrees with all ${spec.examples.length}`;
}

function describe(report: SubmitReport): string {
  if (report.verdict === 'accepted') return 'accepted.';
  if (report.verdict === 'compile-error') return `compile-error: ${report.failure.message}`;
  const { failure } = report;
  const actual = actualOf(failure);
  const got = actual ? `returned ${clip(actual, 80)}` : remarkOn(failure).message;
  const where = `case ${report.passed + 1} ("${report.group}") ${clip(failure.args, 200)}`;
  return `${report.verdict} on ${where}: expected ${clip(failure.expected, 80)}, ${got}`;
}
