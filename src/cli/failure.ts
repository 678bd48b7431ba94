import { messageOf } from '../../judge/base/fault.ts';
import { numeral, showGas } from '../../judge/base/text.ts';
import { explain } from '../../judge/explain/explain.ts';
import type { Explanation } from '../../judge/explain/explanation.ts';
import { showTally } from '../../judge/explain/tally.ts';
import type { Judge } from '../../judge/judging/judge.ts';
import type { CompileFailure, FailedCase, UnjudgedCase } from '../../judge/judging/verdict.ts';
import type { Solution } from '../../judge/languages/language.ts';
import type { SuiteCase } from '../../judge/problem/oracle.ts';
import type { Problem } from '../../judge/problem/problem.ts';
import { caseJson, caseLines, messageLines, pathLine } from './results.ts';
import { complain, field, type Line, print, table } from './terminal.ts';

interface Options {
  suite?: SuiteCase[];
  json?: boolean;
  /** The failing case has been printed already. */
  shown?: boolean;
  /** The bug finder follows, which prints a known mistake unless its repair speaks against it. */
  holdsBackCause?: boolean;
}

/** Explains a failure. It prints each part as it comes, unless JSON is wanted, whose `fields` it returns. */
export async function reportFailure(
  judge: Judge,
  solution: Solution,
  failure: FailedCase | UnjudgedCase | CompileFailure,
  { suite, json, shown, holdsBackCause }: Options,
) {
  const { problem } = judge;
  const say = (lines: Line[]) => json || lines.length === 0 || print(...lines);
  if (failure.verdict === 'compile-error') {
    say(messageLines(failure));
    return { fields: { message: failure.message, line: failure.line } };
  }
  if (!shown) say(caseLines(problem, failure, solution.language));
  if (failure.verdict === 'unjudged') {
    // Its exit status is that of a refusal, whose reason scripts look for on standard error.
    if (json || !process.stderr.isTTY) complain(`No verdict. ${failure.message}`);
    return { fields: caseJson(failure) };
  }
  const explanation: Explanation = {};
  const fault = await faultIn('explaining', () =>
    explain(judge, solution, failure, suite, (part) => {
      Object.assign(explanation, part);
      if (!(holdsBackCause && part.diagnosis)) say(partLines(problem, solution, failure, part));
    }),
  );
  const { reduction, proof, diagnosis, growth } = explanation;
  const reduced = reduction && { ...caseJson(reduction.result), minimal: reduction.minimal };
  const fields = {
    ...caseJson(failure),
    reduced,
    proof: proof && { ...proof, scene: undefined },
    diagnosis,
    growth,
    fault,
  };
  return { fields, explanation, fault };
}

/** Does work that follows a verdict. A fault in it is told and returned, and does not take the verdict back. */
export async function faultIn(doing: string, work: () => Promise<unknown>) {
  try {
    await work();
  } catch (error) {
    complain(`The judge failed while ${doing}. The verdict is not affected. ${messageOf(error)}`);
    return messageOf(error);
  }
}

function partLines(
  problem: Problem,
  { language }: Solution,
  failure: FailedCase,
  { reduction, proof, diagnosis, growth }: Explanation,
): Line[] {
  const lines: Line[] = [];
  if (reduction && reduction.steps > 0) {
    lines.push(
      [['bold', '\nA smaller input that fails too']],
      ...caseLines(problem, reduction.result, language),
    );
  }
  if (proof) {
    lines.push(field('Proof', proof.text));
    if (proof.path) lines.push(pathLine(problem, (reduction?.result ?? failure).args, proof.path));
  }
  if (diagnosis) lines.push([['bold', '\nLikely cause']], `  ${diagnosis.hint}`);
  if (growth) {
    const rows = growth.points.map(({ work, gas, finished }) => [
      `  ${numeral(work)}`,
      finished ? showGas(gas) : `over ${showGas(gas)}`,
    ]);
    lines.push(
      [['bold', '\nCost against size']],
      ...table([
        [problem.spec.workUnit === 'states' ? '  States' : '  Characters', 'Your gas'],
        ...rows,
      ]),
      `  ${[showTally(growth), growth.text].filter(Boolean).join(' ')}`,
    );
  }
  return lines;
}
