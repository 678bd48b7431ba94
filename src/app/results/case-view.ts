/** A case's result, cut down to what the page shows. The judge's worker does this for a large one. */
import { type JsonText, typeOfValue } from '../../../judge/base/json.ts';
import { actualOf, type InputResult } from '../../../judge/judging/verdict.ts';
import { type Language, showValueIn } from '../../../judge/languages/language.ts';
import { rulesOf } from '../../../judge/own/compare.ts';
import { isInteractive } from '../../../judge/problem/calling.ts';
import {
  type Difference,
  differenceBetween,
  LAYOUT_RULES,
} from '../../../judge/problem/compare-output.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { settingIn } from '../../../judge/problem/typed/case-setting.ts';
import { layOutArgs, showAnswer } from '../../../judge/problem/typed/show-args.ts';
import { firstDifference, longestWord } from './difference.ts';
import { type Excerpt, excerptAround, excerptOf, LARGE } from './excerpt.ts';

export interface CaseView {
  input: Excerpt;
  expected?: Excerpt;
  actual?: Excerpt;
  /** The most characters of an answer that must stay on one line. */
  longest: number;
}

export const isLarge = (result: InputResult): boolean =>
  [result.args, result.expected, actualOf(result)].some((text = '') => text.length > LARGE);

export const inputLabel = ({ calling }: Spec): string =>
  isInteractive(calling) ? 'The judge’s secret' : 'Input';

export const inputText = ({ calling }: Spec, args: JsonText): string =>
  layOutArgs(calling, JSON.parse(args));

export const outputText = ({ calling }: Spec, answer: JsonText, language: Language): string =>
  showAnswer(calling, answer, (value) => showValueIn(language, value));

function differenceIn(
  { calling, own }: Spec,
  args: JsonText,
  actual: string,
  expected: string,
): Partial<Difference> | undefined {
  if (calling.kind !== 'stdio')
    return { output: firstDifference(actual, expected), answer: firstDifference(expected, actual) };
  if (!own) return differenceBetween(actual, expected, LAYOUT_RULES);
  const flags = settingIn(args).flags ?? own.comparison?.flags ?? [];
  return differenceBetween(
    actual,
    expected,
    rulesOf({ isAnyOrder: false, ...own.comparison, flags }),
  );
}

export function viewCase(spec: Spec, result: InputResult, language: Language): CaseView {
  const [expected, actual] = [result.expected, actualOf(result)].map(
    (answer) => answer && outputText(spec, answer, language),
  );
  // A difference from one of several right answers says nothing, nor does one from a description.
  const isWrong =
    result.verdict === 'wrong-answer' &&
    !spec.severalAnswers &&
    typeOfValue(result.actual) !== 'other';
  const { output, answer } = (isWrong && differenceIn(spec, result.args, actual!, expected!)) || {};
  const cut = (text: string | undefined, span: Difference['output'] | undefined) =>
    text === undefined ? undefined : span ? excerptAround(text, span) : excerptOf(text);
  const widths = [expected, actual].map((text = '') =>
    spec.calling.kind === 'stdio' ? longestWord(text) : text.length,
  );
  return {
    input: excerptOf(inputText(spec, result.args)),
    expected: cut(expected, answer),
    actual: cut(actual, output),
    longest: Math.max(...widths),
  };
}
