/** Proofs about the programs of one language: its solutions, the known mistakes and its starter. */
import { largest, sum } from '../base/sequences.ts';
import { clip, counted, showGas } from '../base/text.ts';
import { type Judge, judgeSuite, submit, withGasLimit, withLarge } from '../judging/judge.ts';
import { lastCaseOf } from '../judging/large-failure.ts';
import { findNamed } from '../judging/named-case.ts';
import { actualOf, remarkOn, type SubmitReport } from '../judging/verdict.ts';
import { DEFAULT_LANGUAGE, type Language, type Solution } from '../languages/language.ts';
import { mistakenSolution, mistakesIn } from '../languages/shown.ts';
import { starterOf } from '../languages/starters.ts';
import type { LanguageLock, Lock } from '../problem/definition.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import type { Verdict } from '../problem/verdicts.ts';
import { caseNamed } from './cases.ts';
import { insist, type RunCheck } from './checks.ts';
import { proveReductions } from './explanations.ts';
import { evenly } from './judgement.ts';
import { heaviestOf, REFERENCE_MARGIN } from './limits.ts';

/** A slow program must fail with room to spare, or a slightly tuned copy would slip through. */
const SLOW_MARGIN = 2;

/** A spot check does not wait for that: it only sees the program use this share of the limit. */
const SPOT_SLOW_SHARE = 1 / 40;

/** Where a checker decides, a spot check also gives it the solutions' own answers to so many cases. */
const SPOT_CASES = 200;

/** The most that the reference solution may use before the large cases, which bounds the wait for a verdict. */
const SUITE_GAS = 4e10;

export interface Proving {
  judge: Judge;
  suite: SuiteCase[];
  language: Language;
  gasLimit: number;
  check: RunCheck;
}

type Witnesses = LanguageLock['witnesses'];

/** A program that must get a verdict. `id` is its key among the witnesses, where it must fail. */
interface Claim {
  name: string;
  id: string;
  verdict: Verdict;
  /** It throws for a mistake whose edit does not apply. */
  solution(): Solution;
  isReference?: boolean;
}

function claimsOf({ judge: { problem }, language }: Proving): Claim[] {
  const { spec, teaching } = problem;
  const isDefault = language === DEFAULT_LANGUAGE;
  const solutions = spec.solutions.flatMap(({ id, sources, tooSlow }, at): Claim[] => {
    if (!sources[language]) return [];
    const name = `solution ${id}${isDefault ? '' : `.${language}`}`;
    const solution = () => ({ source: sources[language], language });
    const verdict = tooSlow ? 'time-limit' : 'accepted';
    return [{ name, id: name, verdict, solution, isReference: isDefault && at === 0 }];
  });
  const mistakes = mistakesIn(teaching, language).map((mistake) => ({
    name: `mistake ${mistake.id}`,
    id: mistake.id,
    verdict: mistake.verdict,
    solution: () => mistakenSolution(spec, mistake),
  }));
  return [...solutions, ...mistakes];
}

/** Judges each program on the whole suite. `heaviest` is there for the default language. */
export async function provePrograms(proving: Proving) {
  const { judge, suite, language, gasLimit, check } = proving;
  const witnesses: Witnesses = {};
  let heaviest: number | undefined;
  let isSound = true;
  for (const { name, id, verdict, solution, isReference } of claimsOf(proving)) {
    const holds = await check(name, async () => {
      if (verdict === 'accepted') {
        const report = await submit(withGasLimit(judge, gasLimit), solution(), suite);
        insistOn(verdict, report);
        if (isReference) heaviest = heaviestOf(report.costs);
        if (isReference) proveAffordable(report, suite, gasLimit);
        return `${showGas(report.gas)} gas, at most ${showGas(largest(report.costs.gas))} a case`;
      }
      const share = verdict === 'time-limit' ? SLOW_MARGIN : 1;
      const report = await judgeSuite(withGasLimit(judge, share * gasLimit), solution(), suite);
      insistOn(verdict, report);
      witnesses[id] = lastCaseOf(report)!;
      return `${verdict} on case ${report.passed + 1}`;
    });
    isSound &&= holds;
  }
  if (isSound && language === DEFAULT_LANGUAGE)
    await check('reductions', async () => {
      const endings = await proveReductions(judge, suite, witnesses);
      return `${endings.filter(Boolean).length} of ${endings.length} end as minimal`;
    });
  await proveStarter(proving);
  return { witnesses, heaviest };
}

/** The examples, and the small cases on which the known mistakes give wrong answers. */
export function spotCases(
  { spec, teaching }: Problem,
  suite: SuiteCase[],
  lock: Lock,
): SuiteCase[] {
  const { witnesses } = lock.languages[DEFAULT_LANGUAGE];
  const exposing = (teaching?.mistakes ?? [])
    .filter(({ id, verdict }) => verdict === 'wrong-answer' && witnesses[id])
    .flatMap(({ id }) => findNamed(suite, witnesses[id]) ?? []);
  const checked = spec.severalAnswers ? evenly(suite.slice(0, suite.length / 2), SPOT_CASES) : [];
  return [...new Set([...suite.slice(0, spec.examples.length), ...exposing, ...checked])];
}

/** Runs the solutions and the starter on `cases`, and each program that must fail on its witness. */
export async function spotCheck(
  proving: Proving,
  cases: SuiteCase[],
  witnesses: Witnesses,
): Promise<void> {
  const { suite, gasLimit, check } = proving;
  const { oracle } = proving.judge.problem;
  const judge = withLarge(proving.judge, []);
  for (const { name, id, verdict, solution } of claimsOf(proving)) {
    await check(name, async () => {
      const share = verdict === 'time-limit' ? SPOT_SLOW_SHARE : 1;
      const chosen =
        verdict === 'accepted' ? cases : [await caseNamed(oracle, suite, witnesses[id])];
      insistOn(
        verdict,
        await judgeSuite(withGasLimit(judge, share * gasLimit), solution(), chosen),
      );
      return `${verdict} on ${witnesses[id] ?? counted(cases.length, 'case')}`;
    });
  }
  await proveStarter({ ...proving, judge, suite: cases });
}

export const proveStarter = ({ judge, suite, language, check }: Proving) =>
  check(`starter ${language}`, async () => {
    const source = starterOf(judge.problem.spec.calling, language);
    insistOn('wrong-answer', await judgeSuite(judge, { source, language, isTrusted: true }, suite));
    return 'runs and fails';
  });

function insistOn(verdict: Verdict, report: SubmitReport): void {
  if (report.verdict === verdict) return;
  throw new Error(
    `${verdict === 'accepted' ? '' : `Expected ${verdict}, got `}${describe(report)}`,
  );
}

function proveAffordable({ costs }: SubmitReport, suite: SuiteCase[], gasLimit: number): void {
  const gas = costs.loadGas + sum(costs.gas.slice(0, suite.length));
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

function describe(report: SubmitReport): string {
  if (report.verdict === 'accepted') return 'accepted.';
  if (report.verdict === 'compile-error') return `compile-error: ${report.failure.message}`;
  const { failure } = report;
  const actual = actualOf(failure);
  const got = actual ? `returned ${clip(actual, 80)}` : remarkOn(failure).message;
  const where = `case ${report.passed + 1} ("${report.group}") ${clip(failure.args, 200)}`;
  return `${report.verdict} on ${where}: expected ${clip(failure.expected, 80)}, ${got}`;
}
