import type { Json, JsonText } from '../../judge/base/json.ts';
import { clip, counted } from '../../judge/base/text.ts';
import {
  actualOf,
  type CompileFailure,
  type InputResult,
  remarkOn,
} from '../../judge/judging/verdict.ts';
import { type Language, showValueIn } from '../../judge/languages/language.ts';
import { isInteractive } from '../../judge/problem/calling.ts';
import type { Problem } from '../../judge/problem/problem.ts';
import { searchOf } from '../../judge/problem/reference.ts';
import type { Spec } from '../../judge/problem/spec.ts';
import { showAnswer, showArgs } from '../../judge/problem/typed/show-args.ts';
import { titleOf, type Verdict } from '../../judge/problem/verdicts.ts';
import type { Dialogue } from '../../judge/wasm/dialogue.ts';
import type { Warning } from '../../judge/wasm/job.ts';
import { field, type Line } from './terminal.ts';

const VALUE_WIDTH = 400;
const MOST_LINES = 40;
const MOST_SAID = 12;
const SPEAKERS = { program: 'you  ', judge: 'judge' };

const COLOURS: Partial<Record<Verdict, 'green' | 'yellow' | 'cyan'>> = {
  accepted: 'green',
  finished: 'cyan',
  unjudged: 'yellow',
};

export const headline = (verdict: Verdict, rest = '', spec?: Spec): Line => [
  [['bold', COLOURS[verdict] ?? 'red'], titleOf(verdict, spec?.own?.isSamplesOnly)],
  rest && `  ${rest}`,
];

export function inputLines(problem: Problem, args: string): Line {
  const lines = showArgs(problem.spec.calling, JSON.parse(args)).trimEnd().split('\n');
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines;
  const label = isInteractive(problem.spec.calling) ? 'Secret' : 'Input';
  return field(label, shown.map((line) => clip(line, VALUE_WIDTH)).join('\n'));
}

export function messageLines(result: InputResult | CompileFailure): Line[] {
  const { message, line } = remarkOn(result);
  return message ? [field(line ? `Line ${line}` : 'Why', message)] : [];
}

export const warningLines = (warnings: Warning[] = []): Line[] =>
  warnings.map(({ line, message }) => [['yellow', `Warning, line ${line}:`], ` ${message}`]);

function dialogueLines({ lines, questions }: Dialogue): Line[] {
  const last = lines.slice(-MOST_SAID).map(({ from, text }) => `${SPEAKERS[from]}  ${text}`);
  const shown = lines.length > MOST_SAID ? ['…', ...last] : last;
  return [
    field('Dialogue', shown.join('\n') || 'Nothing was said.'),
    field('Asked', counted(questions, 'question')),
  ];
}

function answerLines({ spec }: Problem, result: InputResult, language: Language): Line[] {
  if (result.dialogue) return dialogueLines(result.dialogue);
  const [expected, actual] = [result.expected, actualOf(result)];
  const show = (answer: JsonText) =>
    showAnswer(spec.calling, answer, (value) => showValueIn(language, value));
  // With nothing to compare, the output is what was asked for, and so is not cut short.
  if (!expected) return actual ? [field('Output', show(actual))] : [];
  return [
    field('Expected', clip(show(expected), VALUE_WIDTH)),
    ...(actual ? [field('Actual', clip(show(actual), VALUE_WIDTH))] : []),
  ];
}

export function caseLines(problem: Problem, result: InputResult, language: Language): Line[] {
  return [
    inputLines(problem, result.args),
    ...answerLines(problem, result, language),
    ...messageLines(result),
    ...(result.log ? [field('Console', result.log)] : []),
  ];
}

/** The fields of a case that scripts rely on. Those that do not apply are left out. */
export const caseJson = (result: InputResult) => ({
  args: JSON.parse(result.args),
  expected: result.expected && JSON.parse(result.expected),
  actual: actualOf(result) && JSON.parse(actualOf(result)!),
  ...remarkOn(result),
  verdict: result.verdict,
  gas: result.gas,
  log: result.log,
  dialogue: result.dialogue,
});

export const pathLine = (problem: Problem, args: JsonText, path: Json[]): Line => {
  const parsed = JSON.parse(args);
  return field(
    'Path',
    clip(
      path.map((state) => searchOf(problem.teaching!).label(state, ...parsed)).join(' → '),
      2000,
    ),
  );
};
