import { type JsonText, typeOfValue } from '../base/json.ts';
import { numeral } from '../base/text.ts';
import { DEFAULT_LANGUAGE, type Language, showValueIn, wordIn } from '../languages/language.ts';
import type { Diagnosis } from './explanation.ts';

/** What a program returned for one case. */
export interface Observation {
  expected: JsonText;
  actual: JsonText;
  /** The function ended without giving a value. */
  nothing?: boolean;
}

export const SEVERAL = 3;

/** Hints are Markdown, and this is the only text in them that a user's program made. */
const quoted = (text: JsonText, language: Language): string => {
  const shown = showValueIn(language, text);
  return /^[\w"[\]. -]{1,20}$/.test(shown) ? `\`${shown}\`` : 'something else';
};

/** Mistakes that look the same in any problem. `impossible` is the answer that means "no way". */
export function genericDiagnosis(
  all: Observation[],
  impossible?: JsonText,
  language = DEFAULT_LANGUAGE,
): Diagnosis | undefined {
  const wrong = all.filter(({ expected, actual }) => expected !== actual);
  const possible = all.filter(({ expected }) => expected !== impossible);
  if (wrong.length < SEVERAL) return undefined;
  const [first] = wrong;
  const scope = possible.length < all.length ? ' that have an answer' : '';
  const onAllPossible = `on all ${numeral(possible.length)} checked cases${scope}`;

  if (possible.length >= SEVERAL && possible.every(({ nothing }) => nothing)) {
    return {
      id: 'nothing-returned',
      hint: `Your function returned ${wordIn(language, 'nothing')} ${onAllPossible}. Printing the answer is not enough, and a \`return\` inside a callback or a helper leaves only that function.`,
    };
  }

  const isOnlyImpossible =
    wrong.length === all.length - possible.length &&
    wrong.every(({ expected, actual }) => expected === impossible && actual === first.actual);
  if (isOnlyImpossible && possible.length >= SEVERAL) {
    return {
      id: 'wrong-impossible',
      hint: `You were right ${onAllPossible}. When there is none, return \`${showValueIn(language, impossible!)}\`: you returned ${quoted(first.actual, language)}.`,
    };
  }

  const [given, wanted] = [possible[0]?.actual, possible[0]?.expected].map(
    (t) => t && typeOfValue(t),
  );
  const isWrongType = possible.every(
    ({ expected, actual }) => typeOfValue(actual) === given && typeOfValue(expected) !== given,
  );
  if (isWrongType && possible.length >= SEVERAL && given !== 'other' && given !== 'null') {
    return {
      id: 'wrong-type',
      hint: `Your function returned a value of type ${wordIn(language, given)} ${onAllPossible}, but the answer is of type ${wordIn(language, wanted)}.`,
    };
  }

  // A program may well treat a trivial input apart, and so get its answer right.
  const error = ({ expected, actual }: Observation) => Number(actual) - Number(expected);
  const answers = new Set(wrong.map(({ expected }) => expected));
  const isOffByOne =
    Math.abs(error(first)) === 1 &&
    answers.size >= SEVERAL &&
    wrong.every((one) => error(one) === error(first)) &&
    possible.every((one) => error(one) === error(first) || Number(one.expected) <= 1);
  if (isOffByOne) {
    const where =
      wrong.length === all.length
        ? `all ${numeral(all.length)} checked cases`
        : `${numeral(wrong.length)} of ${numeral(all.length)} checked cases, and right on the rest`;
    return {
      id: 'off-by-one',
      hint: `Your answer was one too ${error(first) > 0 ? 'high' : 'low'} on ${where}. Check what you count from, and whether the first and the last step are counted.`,
    };
  }
}
