/** What Run does: it judges the cases that have an answer, and shows what becomes of the other inputs. */
import type { Solution } from '../languages/language.ts';
import type { Calling } from '../problem/calling.ts';
import { differenceBetween, LAYOUT_RULES } from '../problem/compare-output.ts';
import { type Case, type OnProgress, type Oracle, RIGHT } from '../problem/oracle.ts';
import type { Warning } from '../wasm/job.ts';
import { type Judge, run } from './judge.ts';
import {
  type CaseResult,
  type CompileFailure,
  type Input,
  type InputResult,
  isFailure,
} from './verdict.ts';

export type VisibleReport =
  | CompileFailure
  | {
      verdict: InputResult['verdict'];
      cases: CaseResult[];
      inputs: InputResult[];
      warnings?: Warning[];
    };

/** `result` is of a run in which any answer passed. */
function compared(calling: Calling, result: CaseResult, { expected }: Input): InputResult {
  if (result.verdict !== 'accepted') return { ...result, expected };
  if (expected === undefined) return { ...result, expected, verdict: 'finished' };
  const differs =
    calling.kind === 'stdio'
      ? differenceBetween(JSON.parse(result.actual), JSON.parse(expected), LAYOUT_RULES)
      : result.actual !== expected;
  return { ...result, expected, verdict: differs ? 'wrong-answer' : 'accepted' };
}

function verdictOf(results: InputResult[]): InputResult['verdict'] {
  const verdicts = results.map(({ verdict }) => verdict);
  const mildest = (['unjudged', 'accepted'] as const).find((one) => verdicts.includes(one));
  return verdicts.find(isFailure) ?? mildest ?? 'finished';
}

export async function runVisible(
  judge: Judge,
  solution: Solution,
  cases: Case[],
  inputs: Input[],
  onProgress?: OnProgress,
): Promise<VisibleReport> {
  const { spec, oracle } = judge.problem;
  // No JSON text is empty, so no case's answer is.
  const unchecked = inputs.map(({ args }) => ({ args, expected: '' }));
  const check: Oracle['check'] = async (item, actual) =>
    item.expected === '' ? RIGHT : oracle.check(item, actual);
  const problem = { ...judge.problem, oracle: { ...oracle, check } };
  const report = await run({ ...judge, problem }, solution, [...cases, ...unchecked], onProgress);
  if (report.verdict === 'compile-error') return report;
  const judged = report.cases.slice(0, cases.length);
  const shown = inputs.map((input, at) =>
    compared(spec.calling, report.cases[cases.length + at], input),
  );
  return { ...report, verdict: verdictOf([...judged, ...shown]), cases: judged, inputs: shown };
}
