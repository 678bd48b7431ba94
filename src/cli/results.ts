import { type Json, type JsonText, showValue } from '../../judge/base/json.ts';
import { clip } from '../../judge/base/text.ts';
import {
  type CaseResult,
  type CompileFailure,
  type Verdict,
  VERDICTS,
} from '../../judge/judging/verdict.ts';
import type { Problem } from '../../judge/problem/problem.ts';
import { searchOf } from '../../judge/problem/reference.ts';
import { showArgs } from '../../judge/problem/signature.ts';
import { field, type Line } from './terminal.ts';

const VALUE_WIDTH = 400;

export const headline = (verdict: Verdict, rest = ''): Line => [
  [['bold', verdict === 'accepted' ? 'green' : 'red'], VERDICTS[verdict]],
  rest && `  ${rest}`,
];

export function inputLines(problem: Problem, args: string): Line {
  const lines = showArgs(problem, JSON.parse(args)).split('\n');
  return field('Input', lines.map((line) => clip(line, VALUE_WIDTH)).join('\n'));
}

export function messageLines(result: CaseResult | CompileFailure): Line[] {
  if (!('message' in result) || !result.message) return [];
  const label = 'line' in result && result.line ? `Line ${result.line}` : 'Why';
  return [field(label, result.message)];
}

export const caseLines = (problem: Problem, result: CaseResult): Line[] => [
  inputLines(problem, result.args),
  field('Expected', clip(result.expected, VALUE_WIDTH)),
  ...('actual' in result ? [field('Actual', clip(showValue(result.actual), VALUE_WIDTH))] : []),
  ...messageLines(result),
  ...(result.log ? [field('Console', result.log)] : []),
];

/** The fields of a case that scripts rely on. Those that do not apply are left out. */
export const caseJson = (result: CaseResult) => ({
  args: JSON.parse(result.args),
  expected: JSON.parse(result.expected),
  actual: 'actual' in result ? JSON.parse(result.actual) : undefined,
  message: 'message' in result ? result.message : undefined,
  line: 'line' in result ? result.line : undefined,
  verdict: result.verdict,
  gas: result.gas,
  log: result.log,
});

export const pathLine = (problem: Problem, args: JsonText, path: Json[]): Line => {
  const parsed = JSON.parse(args);
  return field(
    'Path',
    clip(path.map((state) => searchOf(problem).label(state, ...parsed)).join(' → '), 2000),
  );
};
