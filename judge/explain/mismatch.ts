import { type Json, type JsonText, typeOfValue } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { DEFAULT_LANGUAGE, showValueIn } from '../languages/language.ts';
import { layoutIn } from '../problem/calling.ts';
import { firstWrongAnswer, type WrongAnswer } from '../problem/layout/answers.ts';
import { type Operations, showOperation } from '../problem/operations.ts';
import type { Case } from '../problem/oracle.ts';
import type { Spec } from '../problem/spec.ts';

type Brief = (value: Json | undefined) => string;

/** The first place, such as `[2][0]`, at which two lists part. */
function firstMismatch(
  actual: Json[],
  expected: Json[],
  brief: Brief,
  path = '',
): string | undefined {
  for (let i = 0; i < Math.max(actual.length, expected.length); i++) {
    const [mine, right, place] = [actual[i], expected[i], `${path}[${i}]`];
    if (Array.isArray(mine) && Array.isArray(right)) {
      const inner = firstMismatch(mine, right, brief, place);
      if (inner) return inner;
    } else if (!isAlike(mine, right)) {
      return `At index ${place} you have ${brief(mine)}, and the answer has ${brief(right)}.`;
    }
  }
}

/** A value that is this near is not the one to blame. */
const TOLERANCE = 1e-5;

const isAlike = (mine: Json, right: Json): boolean =>
  typeof mine === 'number' && typeof right === 'number'
    ? Math.abs(mine - right) <= TOLERANCE
    : JSON.stringify(mine) === JSON.stringify(right);

/** The index of the first call whose result differs, or -1. */
export const wrongCallAt = (actual: Json[], expected: Json[]): number =>
  expected.findIndex((right, i) => !isAlike(actual[i], right));

function firstWrongCall(
  args: Operations,
  actual: Json[],
  expected: Json[],
  brief: Brief,
): string | undefined {
  const at = wrongCallAt(actual, expected);
  if (at < 0) return undefined;
  return `Call ${at}, ${showOperation(args, at)}, returned ${brief(actual[at])} where the answer is ${brief(expected[at])}.`;
}

/** The first query or test that printed output has wrong, where the layout tells them apart. */
export function wrongAnswerIn(
  { calling, severalAnswers }: Pick<Spec, 'calling' | 'severalAnswers'>,
  { args, expected }: Case,
  actual: JsonText,
): WrongAnswer | undefined {
  const layout = layoutIn(calling);
  if (!layout || severalAnswers) return undefined;
  return firstWrongAnswer(layout, JSON.parse(args)[0], JSON.parse(actual), JSON.parse(expected));
}

/** A sentence on what the user returned. Of a long list, only the place that is wrong matters. */
export function tellMismatch(
  { calling, severalAnswers }: Pick<Spec, 'calling' | 'severalAnswers'>,
  { args, expected }: Case,
  actual: JsonText,
  language = DEFAULT_LANGUAGE,
): string {
  const brief: Brief = (value) =>
    value === undefined ? 'nothing' : clip(showValueIn(language, JSON.stringify(value)), 40);
  if (calling.kind === 'stdio') {
    const wrong = wrongAnswerIn({ calling, severalAnswers }, { args, expected }, actual);
    return wrong?.text ?? `You printed ${brief(JSON.parse(actual).trimEnd())}.`;
  }
  const areLists = [actual, expected].every((text) => typeOfValue(text) === 'array');
  // Where several answers are right, a difference from this one is no fault.
  const [mine, right] =
    areLists && !severalAnswers ? [actual, expected].map((text) => JSON.parse(text)) : [[], []];
  const mismatch =
    calling.kind === 'class'
      ? firstWrongCall(JSON.parse(args), mine, right, brief)
      : firstMismatch(mine, right, brief);
  return mismatch ?? `You returned ${clip(showValueIn(language, actual), 80)}.`;
}
